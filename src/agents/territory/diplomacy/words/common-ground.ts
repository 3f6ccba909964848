import { peaceWith } from "../../../../games/territory/diplomacy/diplomacy.ts";
import { isNothing } from "../../../../games/territory/orders/trade.ts";
import { at } from "../../../../games/territory/position.ts";
import type { Colour } from "../../../../games/territory/rules.ts";
import type { TurnEvent } from "../../../../games/territory/turn/events.ts";
import type { SeatView } from "../../../../games/territory/views/view.ts";
import type { Acquaintance } from "../../../agent.ts";
import type { Blanks, Saying } from "./pen.ts";
import { AND, goodsText, nameOf } from "./phrases.ts";

// What writer and reader both know, under any fog. Nothing here reads a garrison, a purse, a draft or a third's pact.

/** Two regions where they meet. Each sees who owns its neighbours, and the turn alone chooses among them. */
export function borderWith({ board, regions, seat, turn }: SeatView, reader: Colour): Blanks {
  const pairs = board.flatMap(({ name: mine, neighbours }, id) =>
    regions[id]?.owner === seat
      ? neighbours.flatMap((next) => (regions[next]?.owner === reader ? { mine, theirs: at(board, next).name } : []))
      : [],
  );
  return pairs[turn % pairs.length] ?? {};
}

/** A battle's report goes to everyone who fought in it. */
function ofBattle(view: SeatView, reader: Colour, battle: Extract<TurnEvent, { type: "battle" }>): Saying[] {
  const { seat, board, turn } = view;
  const { sides, winner, region } = battle;
  const scene = at(board, region).name;
  const told = (mood: Saying["mood"], deed: string): Saying[] => [
    { mood, plain: `${deed} in turn ${turn - 1}`, blanks: { scene } },
  ];
  const backs = (backer: Colour, ally: Colour): boolean =>
    sides.some(({ owner, backers }) => owner === ally && backers?.some(({ colour }) => colour === backer));
  if (backs(reader, seat)) return told("helped", `you stood by me at ${scene}`);
  if (backs(seat, reader)) return told(undefined, `I stood by you at ${scene}`);
  if (![seat, reader].every((colour) => sides.some(({ owner }) => owner === colour))) return [];
  const defender = sides[0]?.owner;
  if (defender === reader && winner === seat) return told("took", `I took ${scene} from you`);
  if (defender === seat && winner === reader) return told("lost", `you took ${scene} from me`);
  if (defender === seat && winner === seat) return told("held", `I held ${scene} against you`);
  if (defender === reader && winner === reader) return told("repelled", `you held ${scene} against me`);
  return told(undefined, `our armies met at ${scene}`);
}

function ofTrade({ turn }: SeatView, { trade }: Extract<TurnEvent, { type: "traded" }>): Saying {
  if (isNothing(trade.get)) return { plain: `you had ${goodsText(trade.give)} from me in turn ${turn - 1}` };
  const plain = `I had ${goodsText(trade.get)} from you in turn ${turn - 1}`;
  return isNothing(trade.give) ? { plain } : { mood: "traded", plain };
}

/** The chief thing that passed between the two last turn, if anything did. */
export function newsFor(view: SeatView, reader: Colour): Saying | undefined {
  const { events, turn } = view;
  const isKept = (peaceWith(view, reader)?.first ?? turn) < turn;
  return [
    ...events.flatMap((event) => (event.type === "battle" ? ofBattle(view, reader, event) : [])),
    ...events.flatMap((event) =>
      event.type === "traded" && event.trade.partner === reader ? ofTrade(view, event) : [],
    ),
    ...(isKept ? [{ mood: "kept" as const }] : []),
  ][0];
}

/** The latest pact that one of the two broke with the other. */
export const brokenBy = ({ betrayals = [] }: SeatView, by: Colour, victim: Colour): number | undefined =>
  betrayals.findLast((betrayal) => betrayal.by === by && betrayal.victim === victim)?.turn;

/** The standings are public. */
export const foeBlanks = ({ standings }: SeatView, foe: Colour): Blanks => ({
  foe: nameOf(foe),
  count: standings.find(({ colour }) => colour === foe)?.regions,
});

export function reunionWith({ matches, won, lost, betrayed, wronged }: Acquaintance): Saying[] {
  const isOnce = matches === 1;
  const deeds = Object.entries({
    "you won": won,
    "I won": lost,
    "you betrayed me": betrayed,
    "I betrayed you": wronged,
  }).flatMap(([deed, count]) => {
    if (count === 0) return [];
    return isOnce ? deed : `${deed} ${deed.endsWith("won") ? "" : "in "}${count}`;
  });
  const record = deeds.length > 0 ? `, ${isOnce ? "when" : "and of those"} ${AND.format(deeds)}` : "";
  return [{ mood: "reunion" }, { fact: `we have played ${isOnce ? "once" : `${matches} matches`} before${record}` }];
}
