import type { Enclosure, ProposalTerms } from "../../../games/territory/diplomacy/enclosure.ts";
import type { Trade } from "../../../games/territory/orders/order.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { pay } from "../means.ts";
import type { Trader, Trading } from "../trading.ts";
import type { Court } from "./counsel.ts";
import { threaten } from "./memory.ts";
import { VOICES } from "./voices/voices.ts";
import { borderWith, newsFor, reunionWith } from "./words/common-ground.ts";
import { compose, type Saying } from "./words/pen.ts";
import { nameOf } from "./words/phrases.ts";

export interface Outgoing {
  to: Colour;
  text: string;
  enclosure?: Enclosure;
}

export interface Post {
  letters: Outgoing[];
  /** The payments and offers that its letters speak of. */
  trades: Trade[];
}

/** All that it writes with, and what it has written so far. */
export interface Desk {
  court: Court;
  post: Post;
  trader: Trader;
  trading: Trading;
}

/** What goes before its first letter to someone: their history, or in a later turn, the news of the last. */
function preamble(
  { view, memory, acquaintances }: Court,
  to: Colour,
  sayings: readonly Saying[],
  isFirst: boolean,
): Saying[] {
  const { met } = memory;
  const acquaintance = acquaintances[to];
  if (acquaintance && met?.[to] === false) {
    met[to] = true;
    return reunionWith(acquaintance);
  }
  const news = isFirst && newsFor(view, to);
  if (!news || view.betrayals?.some(({ by, victim, turn }) => turn === view.turn - 1 && [by, victim].includes(to)))
    return [];
  // A letter that has facts of its own to tell takes news only in the character's voice.
  return [sayings.some(({ fact }) => fact) ? { ...news, plain: undefined } : news];
}

export function write({ court, post }: Desk, to: Colour, sayings: readonly Saying[], enclosure?: Enclosure): void {
  const { view, memory, role } = court;
  const { letters, read } = memory.today;
  const earlier = (letters[to] ?? 0) + (read?.[to] ?? 0) + post.letters.filter((it) => it.to === to).length;
  const pen = {
    voice: VOICES[role.id],
    memory,
    you: nameOf(to),
    blanks: borderWith(view, to),
    start: view.turn + earlier,
  };
  const hello = sayings.filter(({ mood }) => mood === "greeting");
  const rest = sayings.filter((saying) => !hello.includes(saying));
  const text = compose(pen, [...hello, ...preamble(court, to, sayings, earlier === 0), ...rest]);
  if (text || enclosure) post.letters.push({ to, text, ...(enclosure && { enclosure }) });
}

/** Notes a proposal that it is sending. `invited` if the reader asked for it. */
export function noteProposal({ view, memory }: Court, to: Colour, terms: ProposalTerms, invited = false): void {
  // A request for support is for one turn, so it is never made afresh.
  if (terms.type === "support") return;
  memory.approached[to] = view.turn;
  memory.offered = [
    ...memory.offered.filter((old) => old.to !== to || old.terms.type !== terms.type),
    { to, turn: view.turn, terms, ...(invited && { invited }) },
  ];
  if (terms.type === "peace" && !memory.silent.includes(to)) memory.silent.push(to);
  if (terms.type === "demand") threaten(memory, to);
}

/** Puts a trade on its sheet, and sets the goods aside. */
export function promise({ post, trader }: Desk, trade: Trade): void {
  pay(trader.means.purse, trade.give);
  post.trades.push(trade);
}
