import { type Colour, SUPPORT_WEIGHT, type Terrain } from "../../games/territory/rules.ts";
import { areAllied } from "../../games/territory/teams.ts";
import { defenceTenths, wallsThatCount } from "../../games/territory/turn/battle.ts";
import type { TurnEvent } from "../../games/territory/turn/events.ts";
import { type Battle, type BattleSide, backersOf, sharesOf } from "../../games/territory/views/story.ts";
import type { PublicView, SeatView } from "../../games/territory/views/view.ts";
import { counted, listed } from "../text/phrases.ts";
import { eventsOf, place, side } from "./words.ts";

/** Whose orders they were. What befell the seat is still the reader's. */
export const DOERS = { self: "You", caretaker: "Your caretaker", predecessor: "Your side" };
export type Doer = keyof typeof DOERS;

export type Joined = Extract<TurnEvent, { type: "joined" }>;
type Supported = Extract<TurnEvent, { type: "supported" }>;

export const SUPPORT = "🤝";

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

export function supportReport(view: SeatView, support: Supported, by: Doer): string {
  const { colour, ally, from, to, troops, fought, lost } = support;
  const home = place(view.board, from);
  const hasFallen = eventsOf(view, "battle").some(({ region, winner }) => region === from && winner !== colour);
  const end = hasFallen ? `found that ${home} had fallen` : "came home";
  const fighting = !fought ? "did not fight, and" : lost > 0 ? `lost ${lost}, and the rest` : "lost none, and";
  const fate = lost === troops ? "None survived." : `They ${fighting} ${end}.`;
  const [who, whom] = [colour === view.seat ? DOERS[by] : side(colour), ally === view.seat ? "you" : side(ally)];
  return `${SUPPORT} ${who} sent ${counted(troops, "troop")} from ${home} to support ${whom} at **${place(view.board, to)}**. ${fate}`;
}

/** Those who had troops in an army. */
export const fightersIn = (army: BattleSide): (Colour | null)[] => [
  army.owner,
  ...backersOf(army).map(({ colour }) => colour),
];

/** "5", or "5 + 4" where 4 of them were a backer's. */
export const shares = (army: BattleSide, key: "troops" | "lost" = "troops"): string => sharesOf(army, key).join(" + ");

const supportersOf = ({ seat }: SeatView, army: BattleSide, by: Doer): string =>
  listed(backersOf(army).map(({ colour }) => (colour !== seat ? side(colour) : by === "self" ? "you" : "your side")));

/** Nobody fights their own team, so at most one side of a battle has any of the reader's. */
export function battleOutcome(view: SeatView, { region, winner, sides }: Battle, by: Doer): string {
  const { rules, board, seat } = view;
  const name = `**${place(board, region)}**`;
  const holder = sides[0]?.owner ?? null;
  const army = sides.find((it) => fightersIn(it).some((colour) => areAllied(rules, seat, colour)));
  const ours = army?.owner ?? seat;
  const who = ours === seat ? DOERS[by] : `${areAllied(rules, seat, ours) ? "Your teammate " : ""}${side(ours)}`;
  const helpers = army && supportersOf(view, army, by);
  const aid = helpers ? `, ${winner === ours ? "with" : "despite"} support from ${helpers}` : "";
  if (winner === ours)
    return holder === ours ? `🛡️ ${who} held ${name}${aid}.` : `⚔️ ${who} took ${name} from ${side(holder)}${aid}.`;
  if (holder === ours) return `💥 ${who} lost ${name} to ${side(winner)}${aid}.`;
  return `💥 ${who === DOERS.self ? "Your" : `${who}'s`} attack on ${name} failed${aid}${winner === holder ? "" : `, and ${side(winner)} took it`}.`;
}

function wallLines({ walls = 0, opened, winner, sides }: Battle, terrain: Terrain): string[] {
  const breached = defenceTenths(terrain, wallsThatCount({ walls, opened })) / 10;
  const isKnocked = walls > 0 && winner !== sides[0]?.owner;
  const notes = [
    ...(opened ? [`A spy opened the gates, which lowered the defence to ×${breached}.`] : []),
    ...(isKnocked ? [`The capture knocked a wall down, which leaves ${walls - 1 || "none"}.`] : []),
  ];
  return notes.map((note) => `-# ${note}`);
}

export function battleReport(view: SeatView, battle: Battle, by: Doer): string {
  const terrain = view.board[battle.region]?.terrain ?? "plains";
  const { walls = 0 } = battle;
  const cover = listed([...(terrain === "plains" ? [] : [terrain]), ...(walls > 0 ? [counted(walls, "wall")] : [])]);
  const bonus = cover && `, ${cover} ×${defenceTenths(terrain, walls) / 10}`;
  const sides = battle.sides.map((army, index) => {
    const { owner, troops, roll } = army;
    const who = owner === view.seat ? (by === "self" ? "You" : "Your side") : owner ? side(owner) : "Neutrals";
    const helpers = supportersOf(view, army, by);
    const force = helpers ? `, supported by ${helpers}: ${shares(army)} troops` : `: ${counted(troops, "troop")}`;
    return `-# ${who}${force}, luck ${roll}%${index === 0 ? bonus : ""}, lost ${shares(army, "lost")}`;
  });
  const isBacked = battle.sides.some((army) => backersOf(army).length > 0);
  const doubled = isBacked ? [`-# Each troop lent fought as ${SUPPORT_WEIGHT}.`] : [];
  return [battleOutcome(view, battle, by), ...sides, ...doubled, ...wallLines(battle, terrain)].join("\n");
}
