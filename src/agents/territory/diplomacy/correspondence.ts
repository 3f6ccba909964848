import { shuffled } from "../../../games/random.ts";
import type { Proposal } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { Enclosure } from "../../../games/territory/diplomacy/enclosure.ts";
import { sideOf } from "../../../games/territory/position.ts";
import { colourSchema } from "../../../games/territory/rules.ts";
import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { Situation } from "../../agent.ts";
import { agreesToSupport, requestsOf } from "./backing.ts";
import { agreesTo, type Court, rivalOf, teammateOf } from "./counsel.ts";
import { hearAnswer } from "./memory.ts";
import type { Rival } from "./outlook.ts";
import { type Overture, overturesTo, pryingEyes } from "./overtures.ts";
import { type Desk, noteProposal, type Post, promise, write } from "./post.ts";
import { reply } from "./replies/reply.ts";
import { reviewInvitations } from "./replies/stood-up.ts";
import { accepting, declining, isBetrayalNote, ofBetrayal, proposing } from "./words/dealings.ts";
import type { Saying } from "./words/pen.ts";

/** In a turn, apart from replies to words. */
const LETTERS_TO_ONE = 2;
/** Turns between two requests for support to a player who has not answered. */
const ASKING_TURNS = 3;

const mayWriteTo = ({ memory }: Court, { colour }: Rival): boolean =>
  (memory.today.letters[colour] ?? 0) < LETTERS_TO_ONE;

function send(desk: Desk, { colour }: Rival, saying: Saying, enclosure?: Enclosure): void {
  const { letters } = desk.court.memory.today;
  write(desk, colour, [saying], enclosure);
  letters[colour] = (letters[colour] ?? 0) + 1;
}

function answer(desk: Desk, { id, from, terms }: Proposal): void {
  const { court, trader } = desk;
  const rival = rivalOf(court, from) ?? teammateOf(court, from);
  if (!rival || !mayWriteTo(court, rival)) return;
  const agrees =
    terms.type === "support" ? agreesToSupport(court, rival, terms) : agreesTo(court, rival, terms, trader.means.purse);
  send(desk, rival, (agrees ? accepting : declining)(court, rival, terms), {
    type: agrees ? "accept" : "decline",
    id,
    terms,
  });
  if (!agrees) return;
  // What it agrees to next must square with this.
  if (terms.type === "peace") rival.peaceUntil = court.view.turn + terms.turns;
  if (terms.type !== "demand") return;
  const give = { gold: terms.gold, iron: terms.iron, food: 0 };
  promise(desk, { type: "trade", partner: from, give, get: { gold: 0, iron: 0, food: 0 } });
}

function propose(desk: Desk, { to, terms }: Overture): void {
  send(desk, to, proposing(desk.court, terms), terms);
  noteProposal(desk.court, to.colour, terms);
}

function speakOfBetrayals(desk: Desk): void {
  const { court, post } = desk;
  const { events, seat } = court.view;
  for (const event of events) {
    if (event.type !== "betrayed") continue;
    const other = rivalOf(court, event.by === seat ? event.victim : event.by);
    if (other && !post.letters.some(({ to }) => to === other.colour)) send(desk, other, ofBetrayal(court.view, event));
  }
}

function openTalks(desk: Desk): void {
  const { court, post } = desk;
  const { view, memory, random } = court;
  const { talk, patience } = court.temper;
  if (view.turn > view.rules.lastTurn - 3 || random() >= talk * (court.leader ? 1.5 : 1)) return;
  const isOnTheTable = ({ to, terms }: Overture): boolean =>
    (view.proposals ?? []).some((open) => [open.from, open.to].includes(to.colour) && open.terms.type === terms.type);
  const overtures = shuffled(random, court.rivals)
    .filter(({ colour }) => !post.letters.some(({ to }) => to === colour))
    .filter(({ colour }) => view.turn >= (memory.approached[colour] ?? -patience) + patience)
    .flatMap((rival) => overturesTo(court, rival))
    .filter((choice) => !isOnTheTable(choice));
  const overture =
    (view.rules.set === "campaign" && overtures.find(({ terms }) => terms.type === "peace")) || overtures[0];
  if (overture) propose(desk, overture);
}

function planCampaign(desk: Desk): void {
  const { court } = desk;
  for (const rival of pryingEyes(court))
    if (mayWriteTo(court, rival)) send(desk, rival, { plain: "I am closing my maps to you" }, { type: "close-maps" });
  for (const request of court.forbidden === "support" ? [] : requestsOf(court)) {
    if (!mayWriteTo(court, request.to)) continue;
    propose(desk, request);
    court.memory.unanswered[request.to.colour] = court.view.turn + ASKING_TURNS;
  }
}

/** Those whom it has had no other cause to write to. Seats take turns, so that a person is not greeted by all at once. */
function greetAcquaintances(desk: Desk): void {
  const { view, memory, rivals, teammates } = desk.court;
  if (view.turn < sideOf(view.seat)) return;
  for (const { colour } of [...rivals, ...teammates]) if (memory.met?.[colour] === false) write(desk, colour, []);
}

/**
 * Its letters. It starts something only when a turn opens, and answers neither an answer nor another built-in player's
 * words, so two such players always fall silent. What it promises to pay is taken out of the trader's means.
 */
export function correspond(
  court: Court,
  { letters, names }: Situation<TerritoryTypes>,
  market: Pick<Desk, "trader" | "trading">,
  isNewTurn: boolean,
): Post {
  const { view, memory } = court;
  const desk: Desk = { court, post: { letters: [], trades: [] }, ...market };
  // One of this turn that is not open has been answered, or was never delivered.
  memory.offered = memory.offered.filter(
    ({ to, turn, terms }) =>
      turn < view.turn || view.proposals?.some((open) => open.to === to && open.terms.type === terms.type),
  );
  if (isNewTurn) speakOfBetrayals(desk);
  for (const proposal of view.proposals ?? []) if (proposal.to === view.seat) answer(desk, proposal);
  const received = letters.flatMap((letter) => {
    const writer = colourSchema.parse(letter.from);
    memory.silent = memory.silent.filter((colour) => colour !== writer);
    const from = rivalOf(court, writer) ?? teammateOf(court, writer);
    return from ? { from, letter } : [];
  });
  for (const { from, letter } of received) if (letter.enclosure) hearAnswer(memory, from.colour, letter.enclosure);
  reviewInvitations(court, isNewTurn);
  for (const { from, letter } of received)
    if (!letter.enclosure && !isBetrayalNote(letter.text)) reply(desk, from, letter, names);
  if (isNewTurn) {
    openTalks(desk);
    if (view.rules.set === "campaign") planCampaign(desk);
    greetAcquaintances(desk);
  }
  return desk.post;
}
