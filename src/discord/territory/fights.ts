import { DEFENCE_TENTHS } from "../../games/territory/rules.ts";
import { areAllied } from "../../games/territory/teams.ts";
import type { TurnEvent } from "../../games/territory/turn/events.ts";
import type { Battle } from "../../games/territory/views/story.ts";
import type { PublicView, SeatView } from "../../games/territory/views/view.ts";
import { counted } from "../text/phrases.ts";
import { eventsOf, place, side } from "./words.ts";

/** Whose orders they were. What befell the seat is still the reader's. */
export const DOERS = { self: "You", caretaker: "Your caretaker", predecessor: "Your side" };
export type Doer = keyof typeof DOERS;

export type Joined = Extract<TurnEvent, { type: "joined" }>;

/** How troops came to change hands. Columns join before the first battle is fought, and survivors after the last. */
export function howJoined(view: PublicView, joined: Joined): "attack" | "hand-over" | "retreat" {
  if (view.events.slice(0, view.events.indexOf(joined)).some(({ type }) => type === "battle")) return "retreat";
  const battle = eventsOf(view, "battle").find(({ region }) => region === joined.region);
  return battle && battle.sides[0]?.owner !== joined.host ? "attack" : "hand-over";
}

export function joinReport(view: SeatView, joined: Joined, by: Doer): string | undefined {
  const { colour, host, region, troops } = joined;
  const [gave, got] = [colour === view.seat, host === view.seat];
  const [name, theirs] = [`**${place(view.board, region)}**`, got ? "yours" : `${side(host)}'s`];
  const giver = gave ? DOERS[by] : side(colour);
  switch (howJoined(view, joined)) {
    case "attack":
      return `👥 ${giver} sent ${counted(troops, "troop")} to join ${got ? "your" : theirs} attack on ${name}, and they became ${theirs}.`;
    case "hand-over":
      return `👥 ${giver} handed ${counted(troops, "troop")} over to ${got ? "you" : side(host)} in ${name}.`;
    case "retreat":
      // One's own retreat has a line already.
      return gave
        ? undefined
        : `↩️ ${side(colour)}'s ${counted(troops, "survivor")} fell back to ${name}, and became ${theirs}.`;
  }
}

/** Teammates fight as one army, so at most one side of a battle is the reader's team's. */
function outcome({ rules, board, seat }: SeatView, { region, winner, sides }: Battle, by: Doer): string {
  const name = `**${place(board, region)}**`;
  const holder = sides[0]?.owner ?? null;
  const ours = sides.find(({ owner }) => areAllied(rules, seat, owner))?.owner ?? seat;
  const who = ours === seat ? DOERS[by] : `Your teammate ${side(ours)}`;
  if (winner === ours)
    return holder === ours ? `🛡️ ${who} held ${name}.` : `⚔️ ${who} took ${name} from ${side(holder)}.`;
  if (holder === ours) return `💥 ${who} lost ${name} to ${side(winner)}.`;
  return `💥 ${who === DOERS.self ? "Your" : `${who}'s`} attack on ${name} failed${winner === holder ? "" : `, and ${side(winner)} took it`}.`;
}

export function battleReport(view: SeatView, battle: Battle, by: Doer): string {
  const terrain = view.board[battle.region]?.terrain ?? "plains";
  const bonus = terrain === "plains" ? "" : `, ${terrain} ×${DEFENCE_TENTHS[terrain] / 10}`;
  const sides = battle.sides.map(({ owner, troops, roll, lost }, index) => {
    const who = owner === view.seat ? (by === "self" ? "You" : "Your side") : owner ? side(owner) : "Neutrals";
    return `-# ${who}: ${counted(troops, "troop")}, luck ${roll}%${index === 0 ? bonus : ""}, lost ${lost}`;
  });
  return [outcome(view, battle, by), ...sides].join("\n");
}
