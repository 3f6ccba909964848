import { type Reading, type Understanding, understandingSchema } from "../../../../games/territory/letters/reading.ts";
import { understand } from "../../../../games/territory/letters/understand.ts";
import { sideOf } from "../../../../games/territory/position.ts";
import { colourSchema } from "../../../../games/territory/rules.ts";
import { coloursOf } from "../../../../games/territory/teams.ts";
import type { TerritoryTypes } from "../../../../games/territory/types.ts";
import type { Situation } from "../../../agent.ts";
import type { Rival } from "../outlook.ts";
import { type Desk, write } from "../post.ts";
import { proposing } from "../words/dealings.ts";
import type { Answer, ReadingOf } from "./answer.ts";
import { answerQuestion, answerSmallTalk, beSwayed, puzzlement } from "./chat.ts";
import { answerDemand, answerTrade } from "./goods.ts";
import { answerAttack, answerKeepOut, answerMaps, answerPeace, answerSupport } from "./pacts.ts";
import { heedWarning, isPlainDanger } from "./warnings.ts";
import { answerYesOrNo } from "./yes-or-no.ts";

type Letter = Situation<TerritoryTypes>["letters"][number];
type Names = Situation<TerritoryTypes>["names"];
type Deal = Exclude<Reading, { type: "warning" | "accept" | "decline" }>;

/** From one writer in one turn. */
export const MOST_READ = 8;
/** Of one letter's deals. */
const MOST_ANSWERED = 3;

const isDeal = (reading: Reading): reading is Deal => !["warning", "accept", "decline"].includes(reading.type);

function answerDeal(desk: Desk, from: Rival, deal: Deal): Answer {
  switch (deal.type) {
    case "peace":
      return answerPeace(desk, from, deal);
    case "attack":
      return answerAttack(desk, from, deal);
    case "keep-out":
      return answerKeepOut(desk, from, deal);
    case "open-maps":
      return answerMaps(desk, from);
    case "support":
      return answerSupport(desk, from, deal);
    case "demand":
      return answerDemand(desk, from, deal);
    case "trade":
      return answerTrade(desk, from, deal);
  }
}

/** A second proposal of a kind would replace the first, and goods come last since they may be the price of the rest. */
function answerDeals(desk: Desk, from: Rival, deals: readonly Deal[]): Answer[] {
  const chosen = deals
    .filter((deal, place) => deals.findIndex(({ type }) => type === deal.type) === place)
    .slice(0, MOST_ANSWERED)
    .sort((a, b) => Number(a.type === "trade") - Number(b.type === "trade"));
  const answers: Answer[] = [];
  for (const deal of chosen) {
    const isSweetener = deal.type === "trade" && !Object.values(deal.get).some(Boolean);
    if (isSweetener && answers.some(({ isRefusal }) => isRefusal)) continue;
    const answer = answerDeal(desk, from, deal);
    // One flourish is enough for a letter's deals.
    answers.push(answers.some(({ mood }) => mood) ? { ...answer, mood: undefined } : answer);
  }
  if (chosen.length < deals.length) answers.push({ fact: "ask me the rest in another letter" });
  return answers;
}

/** Its answers to a letter's readings. With `isReticent`, it leaves out those that would bring the writer nothing. */
function answerReadings(desk: Desk, from: Rival, readings: readonly Reading[], isReticent: boolean): Answer[] {
  const { court } = desk;
  const deals = readings.filter(isDeal);
  // To name the runaway as a target is to warn of them.
  const warning =
    readings.find((it) => it.type === "warning") ??
    readings.find((it): it is ReadingOf<"attack"> => it.type === "attack" && isPlainDanger(court, it.target));
  const word = readings.find(({ type }) => type === "accept" || type === "decline");
  const heeded = warning && heedWarning(court, from, warning.target);
  const others = readings.filter((reading) => reading !== word);
  const answers = [
    ...(heeded && !isReticent ? [heeded] : []),
    ...(word && !isReticent ? answerYesOrNo(desk, from, word.type === "accept", others) : []),
    ...answerDeals(desk, from, deals),
  ];
  if (!warning || !isPlainDanger(court, warning.target) || deals.some(({ type }) => type === "attack")) return answers;
  const { terms } = answerAttack(desk, from, { type: "attack", target: warning.target });
  return terms ? [...answers, { ...proposing(court, terms), terms }] : answers;
}

/** As few letters as will carry the answers, since each holds one proposal. */
function send(desk: Desk, to: Rival, answers: readonly Answer[]): void {
  const letters: Answer[][] = [];
  for (const answer of answers) {
    const last = letters.at(-1);
    if (last && !(answer.terms && last.some(({ terms }) => terms))) last.push(answer);
    else letters.push([answer]);
  }
  for (const letter of letters) write(desk, to.colour, letter, letter.find(({ terms }) => terms)?.terms);
}

function readingOf({ court: { view } }: Desk, from: Rival, letter: Letter, names: Names): Understanding {
  const regions = view.board.map(({ name }) => name);
  return (
    understandingSchema.safeParse(letter.understood).data ??
    understand(letter.text, { from: from.colour, to: view.seat, regions, names, colours: coloursOf(view.rules) })
  );
}

/**
 * Replies to a letter in words. A program may answer every answer, so it gets one reply a turn, and only to terms or a
 * question. Of the readers of a letter to several, all answer its terms, and only the last seat the rest.
 */
export function reply(desk: Desk, from: Rival, letter: Letter, names: Names): void {
  const { court } = desk;
  const { view, memory } = court;
  const { automatic = false, alsoTo = [] } = letter;
  const count = (memory.today.read?.[from.colour] ?? 0) + 1;
  if (count > MOST_READ) return;
  const { readings, question, smallTalk } = readingOf(desk, from, letter, names);
  const speaks = alsoTo.every((other) => sideOf(colourSchema.parse(other)) < sideOf(view.seat));
  const chats = speaks && !automatic;
  if (smallTalk && alsoTo.length === 0) beSwayed(court, from, smallTalk);

  const answers = [
    ...answerReadings(desk, from, readings, !chats),
    ...(question && speaks ? answerQuestion(desk, from, question) : []),
  ];
  if (chats && answers.length === 0)
    answers.push(...(smallTalk ? answerSmallTalk(smallTalk, letter.text) : [puzzlement(court, from)]));
  else if (chats && smallTalk && !["remark", "farewell"].includes(smallTalk)) answers.unshift({ mood: smallTalk });
  if (chats && count === MOST_READ) answers.push({ fact: "I will read no more of your letters until next turn" });
  send(desk, from, answers);
  memory.today.read = { ...memory.today.read, [from.colour]: automatic && answers.length > 0 ? MOST_READ : count };
}
