import type { Understanding } from "../../../../games/territory/letters/reading.ts";
import { type Court, FRIENDSHIP, teammateOf } from "../counsel.ts";
import { HABITS } from "../habits.ts";
import { credit, DISTRUST, trustIn } from "../memory.ts";
import type { Rival } from "../outlook.ts";
import { overturesTo } from "../overtures.ts";
import type { Desk } from "../post.ts";
import { brokenBy } from "../words/common-ground.ts";
import { proposing } from "../words/dealings.ts";
import { AND, nameOf } from "../words/phrases.ts";
import { whoLeads } from "../words/standings.ts";
import type { Answer } from "./answer.ts";
import { coveredUntil, enclosing, pactsWith } from "./pacts.ts";

type SmallTalk = NonNullable<Understanding["smallTalk"]>;

function regardFor({ memory }: Court, { colour }: Rival): string {
  const trust = trustIn(memory, colour);
  if (trust <= DISTRUST) return "I do not trust you";
  if (trust < 0) return "I am wary of you";
  return trust < FRIENDSHIP ? "I have nothing against you" : "I trust you";
}

function relationsWith(court: Court, from: Rival): string {
  const { view } = court;
  if (teammateOf(court, from.colour)) return "we are teammates, and win or lose together";
  const until = coveredUntil(court, from, ({ type }) => type === "peace");
  const [theirs, own] = [brokenBy(view, from.colour, view.seat), brokenBy(view, view.seat, from.colour)];
  return AND.format([
    until ? `we have peace to the end of turn ${until}` : "we have no peace",
    ...pactsWith(court, from).flatMap(({ terms }) =>
      terms.type === "attack" ? `we are agreed against ${nameOf(terms.target)}` : [],
    ),
    ...(theirs ? [`you broke your word in turn ${theirs}`] : []),
    ...(own ? [`I broke my word in turn ${own}`] : []),
    regardFor(court, from),
  ]);
}

function wishesOf(desk: Desk, from: Rival): Answer[] {
  const { court } = desk;
  if (teammateOf(court, from.colour))
    return [{ fact: "I want our team to win, so name a rival to attack, or the gold or iron that you need" }];
  const [overture] = overturesTo(court, from);
  if (!overture) return [{ mood: "wishes" }, { fact: "I have no terms to put to you now, but I will hear yours" }];
  return [{ mood: "wishes" }, enclosing(desk, from, overture.terms, { fact: proposing(court, overture.terms).plain })];
}

export function answerQuestion(desk: Desk, from: Rival, question: NonNullable<Understanding["question"]>): Answer[] {
  const { court } = desk;
  switch (question) {
    case "leader":
      return [{ fact: whoLeads(court.view, from.colour) }];
    case "relations":
      return [{ fact: relationsWith(court, from) }];
    case "wishes":
      return wishesOf(desk, from);
    case "identity":
      return [{ fact: `I am ${court.role.name}, a computer, and I play ${nameOf(court.view.seat)}`, mood: "identity" }];
    case "secrets":
      return teammateOf(court, from.colour)
        ? [{ fact: "you see all that I see, and I plan around your marches whenever you write" }]
        : [{ mood: "secrets", plain: "my troops, my purse, my plans and my other dealings are my own affair" }];
  }
}

/** For when its own lines are used up. */
const COURTESIES: Record<SmallTalk, string> = {
  greeting: "I return your greeting",
  thanks: "you are welcome",
  praise: "I thank you for the compliment",
  apology: "I have heard your apology",
  taunt: "we shall see what the map says to that",
  farewell: "we shall speak again",
  remark: "I have read your letter, and I find no terms in it to answer",
};

/** Small talk moves its trust once a turn, and never past the start of a friendship. */
export function beSwayed({ memory, role }: Court, { colour }: Rival, talk: SmallTalk): void {
  const amount = HABITS[role.id].sway[talk];
  if (!amount || memory.today.swayed?.includes(colour)) return;
  memory.today.swayed = [...(memory.today.swayed ?? []), colour];
  const trust = trustIn(memory, colour);
  const room = amount > 0 ? Math.max(0, FRIENDSHIP - trust) : Math.max(0, trust - DISTRUST);
  credit(memory, colour, Math.sign(amount) * Math.min(Math.abs(amount), room));
}

/** A remark of so many words may be an offer that it has failed to read. */
const LONG_REMARK = 5;

export function answerSmallTalk(talk: SmallTalk, text: string): Answer[] {
  if (talk !== "remark" || text.split(/\s+/).length < LONG_REMARK) return [{ mood: talk, plain: COURTESIES[talk] }];
  return [{ mood: talk }, { fact: "if there was an offer in that, was it of peace, a joint attack or a trade?" }];
}

export const puzzlement = (court: Court, from: Rival): Answer =>
  teammateOf(court, from.colour)
    ? { fact: "I did not follow that, so which rival shall we attack, or how much gold or iron do you need?" }
    : { mood: "puzzled", plain: "I did not follow that, so is it peace, a joint attack or a trade that you want?" };
