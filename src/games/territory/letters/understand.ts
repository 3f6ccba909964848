import { clausesOf } from "./clauses.ts";
import { answersIn } from "./meanings/answers.ts";
import { attacksIn } from "./meanings/attack.ts";
import { questionIn, smallTalkIn } from "./meanings/chat.ts";
import { gistOf } from "./meanings/gist.ts";
import { goodsDealsIn } from "./meanings/goods.ts";
import { withLength } from "./meanings/length.ts";
import { openMapsIn } from "./meanings/maps.ts";
import { peaceIn } from "./meanings/peace.ts";
import { keepOutsIn, supportIn } from "./meanings/places.ts";
import { warningsIn } from "./meanings/warning.ts";
import type { Reading, Understanding } from "./reading.ts";
import type { LetterContext } from "./words/names.ts";
import { wordsOf } from "./words/words.ts";

const subjectOf = (reading: Reading): string =>
  `${reading.type} ${"target" in reading ? reading.target : "region" in reading ? reading.region : ""}`;

/** All that can be made of a letter, with no language model. Where it is in doubt, it reads nothing. */
export function understand(text: string, context: LetterContext): Understanding {
  const words = wordsOf(text, context);
  const clauses = clausesOf(words, context);
  const found = [
    ...warningsIn(clauses),
    ...peaceIn(clauses),
    ...attacksIn(clauses),
    ...goodsDealsIn(clauses),
    ...keepOutsIn(clauses, context.regions),
    ...supportIn(clauses, context.regions),
    ...openMapsIn(clauses),
  ];
  found.push(...gistOf(clauses, found, context.regions));
  const distinct = found.filter((reading, at) => found.findIndex((it) => subjectOf(it) === subjectOf(reading)) === at);
  const proposed = withLength(distinct, clauses);
  const answers = answersIn(clauses, proposed);
  // "Yes. Truce." only names what it agrees to.
  const isRestated = answers[0]?.type === "accept" && clauses.some(({ text, asks }) => text === "PEACE " && !asks);
  const readings = [...answers, ...proposed.filter((it) => !(isRestated && it.type === "peace" && !it.turns))];
  const question = questionIn(clauses);
  const smallTalk = smallTalkIn(clauses, words, readings.length > 0 || question !== undefined);
  return { readings, ...(question && { question }), ...(smallTalk && { smallTalk }) };
}

/** What a letter proposes, warns of or answers. Empty if it does none of those. */
export const readLetter = (text: string, context: LetterContext): Reading[] => understand(text, context).readings;
