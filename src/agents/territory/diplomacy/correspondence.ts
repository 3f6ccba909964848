import { shuffled } from "../../../games/random.ts";
import type { Proposal } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { Enclosure } from "../../../games/territory/diplomacy/enclosure.ts";
import type { Trade } from "../../../games/territory/orders/order.ts";
import { type Colour, colourSchema, type Goods } from "../../../games/territory/rules.ts";
import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { Situation } from "../../agent.ts";
import { pay } from "../means.ts";
import { requestsOf, verdictOnSupport } from "./backing.ts";
import {
  type Court,
  demandOf,
  type Overture,
  objection,
  overturesTo,
  peaceOffer,
  pryingEyes,
  rivalOf,
  teammateOf,
  verdictOn,
} from "./counsel.ts";
import type { Occasion } from "./lines.ts";
import { hearAnswer, threaten } from "./memory.ts";
import type { Rival } from "./outlook.ts";
import { type Blanks, compose, isStock, nameOf } from "./pen.ts";

export interface Outgoing {
  to: Colour;
  text: string;
  enclosure?: Enclosure;
}

export interface Post {
  letters: Outgoing[];
  /** Payments of the demands that it has just accepted. */
  tributes: Trade[];
}

export const LETTERS_TO_ONE = 2;
/** Turns between two requests for support to a player who has not answered. */
const ASKING_TURNS = 3;
const ACCEPTING: readonly Occasion[] = [
  "acceptPeace",
  "acceptAttack",
  "grudgingAttack",
  "pay",
  "share",
  "acceptKeepOut",
  "acceptMaps",
  "acceptSupport",
];
const NOTHING: Goods = { gold: 0, iron: 0, food: 0 };

const mayWriteTo = ({ memory }: Court, { colour }: Rival): boolean =>
  (memory.today.letters[colour] ?? 0) < LETTERS_TO_ONE;

function write(
  court: Court,
  post: Post,
  to: Rival,
  occasion: Occasion,
  enclosure?: Enclosure,
  more: Blanks = {},
): void {
  const { memory, home, frontier } = court;
  const terms = enclosure?.terms ?? enclosure;
  const foe = terms?.type === "attack" ? rivalOf(court, terms.target) : undefined;
  const third = foe && { foe: nameOf(foe.colour), count: foe.regions, lair: foe.border?.theirs };
  const text = compose(memory, occasion, {
    home,
    frontier,
    ...to.border,
    ...third,
    ...(terms && "region" in terms && { place: terms.region }),
    ...more,
  });
  memory.today.letters[to.colour] = (memory.today.letters[to.colour] ?? 0) + 1;
  post.letters.push({ to: to.colour, text, ...(enclosure && { enclosure }) });
}

function answer(court: Court, post: Post, { id, from, terms }: Proposal, purse: Goods): void {
  const rival = rivalOf(court, from) ?? teammateOf(court, from);
  if (!rival || !mayWriteTo(court, rival)) return;
  const verdict =
    terms.type === "support" ? verdictOnSupport(court, rival, terms) : verdictOn(court, rival, terms, purse);
  const isAccepted = ACCEPTING.includes(verdict);
  write(court, post, rival, verdict, { type: isAccepted ? "accept" : "decline", id, terms });
  if (!isAccepted) return;
  // What it agrees to next must square with this.
  if (terms.type === "peace") rival.peaceUntil = court.view.turn + terms.turns;
  if (terms.type !== "demand") return;
  const give = { ...NOTHING, gold: terms.gold, iron: terms.iron };
  pay(purse, give);
  post.tributes.push({ type: "trade", partner: from, give, get: NOTHING });
}

function propose(court: Court, post: Post, { to, terms, occasion }: Overture): void {
  write(court, post, to, occasion, terms);
  court.memory.approached[to.colour] = court.view.turn;
  if (terms.type === "peace" && !court.memory.silent.includes(to.colour)) court.memory.silent.push(to.colour);
  if (terms.type === "demand") threaten(court.memory, to.colour);
}

const isOnTheTable = ({ view }: Court, post: Post, { to, terms }: Overture): boolean =>
  (view.proposals ?? []).some((open) => [open.from, open.to].includes(to.colour) && open.terms.type === terms.type) ||
  post.letters.some(({ to: reader, enclosure }) => reader === to.colour && enclosure?.type === terms.type);

/** It says that it cannot read, and shows what it can, with a proposal that it would stand by. */
function answerProse(court: Court, post: Post, from: Rival): void {
  const { told } = court.memory.today;
  if (told.includes(from.colour) || !mayWriteTo(court, from)) return;
  told.push(from.colour);
  if (teammateOf(court, from.colour)) {
    write(court, post, from, "teamProse");
    return;
  }
  const choices = [...overturesTo(court, from), objection(court, from) ? demandOf(from, 2) : peaceOffer(court, from)];
  const isNew = (choice: Overture): boolean => !isOnTheTable(court, post, choice);
  // Terms of its own that still await an answer are made afresh, unless they were sent this very turn.
  const hasAsked = court.memory.approached[from.colour] === court.view.turn;
  const overture = choices.find(isNew) ?? (hasAsked ? undefined : choices[0]);
  if (overture) propose(court, post, { ...overture, occasion: "prose" });
  else write(court, post, from, "proseAgain");
}

function speakOfBetrayals(court: Court, post: Post): void {
  const { events, seat, board } = court.view;
  for (const event of events) {
    if (event.type !== "betrayed") continue;
    const other = rivalOf(court, event.by === seat ? event.victim : event.by);
    if (!other || post.letters.some(({ to }) => to === other.colour)) continue;
    const isMutual = events.some(
      (back) => back.type === "betrayed" && back.by === event.victim && back.victim === event.by,
    );
    const occasion = isMutual ? "bothGuilty" : event.by === seat ? "gloat" : "outrage";
    write(court, post, other, event.how ? (event.by === seat ? "shrug" : "reproach") : occasion, undefined, {
      scene: board[event.region]?.name,
    });
  }
}

function openTalks(court: Court, post: Post): void {
  const { view, memory, random } = court;
  const { talk, patience } = court.temper;
  if (view.turn > view.rules.lastTurn - 3 || random() >= talk * (court.leader ? 1.5 : 1)) return;
  const overtures = shuffled(random, court.rivals)
    .filter(
      ({ colour }) => !memory.today.letters[colour] && view.turn >= (memory.approached[colour] ?? -patience) + patience,
    )
    .flatMap((rival) => overturesTo(court, rival))
    .filter((choice) => !isOnTheTable(court, post, choice));
  const overture =
    (view.rules.set === "campaign" && overtures.find(({ terms }) => terms.type === "peace")) || overtures[0];
  if (overture) propose(court, post, overture);
}

function planCampaign(court: Court, post: Post): void {
  for (const rival of pryingEyes(court))
    if (mayWriteTo(court, rival)) write(court, post, rival, "closeMaps", { type: "close-maps" });
  for (const { to, occasion, terms } of court.forbidden === "support" ? [] : requestsOf(court)) {
    if (!mayWriteTo(court, to)) continue;
    write(court, post, to, occasion, terms);
    court.memory.unanswered[to.colour] = court.view.turn + ASKING_TURNS;
  }
}

/**
 * Its letters. It starts something only when a turn opens, and an answer is never answered, so two such players always
 * fall silent. What it promises to pay is taken out of `purse`.
 */
export function correspond(
  court: Court,
  received: Situation<TerritoryTypes>["letters"],
  purse: Goods,
  isNewTurn: boolean,
): Post {
  const { view, memory } = court;
  const post: Post = { letters: [], tributes: [] };
  if (isNewTurn) speakOfBetrayals(court, post);
  for (const proposal of view.proposals ?? []) if (proposal.to === view.seat) answer(court, post, proposal, purse);
  for (const { from, text, enclosure, alsoTo } of received) {
    const writer = colourSchema.parse(from);
    const rival = rivalOf(court, writer) ?? teammateOf(court, writer);
    memory.silent = memory.silent.filter((colour) => colour !== writer);
    if (rival && enclosure) hearAnswer(memory, rival.colour, enclosure);
    // Seven computers would each say of one letter to them all that they cannot read it.
    else if (rival && !alsoTo && !isStock(text)) answerProse(court, post, rival);
  }
  if (isNewTurn) openTalks(court, post);
  if (isNewTurn && view.rules.set === "campaign") planCampaign(court, post);
  return post;
}
