import type { Board } from "../../../games/territory/map/board.ts";
import { makeGoods, makeOrder } from "../../../games/territory/orders/order-text.ts";
import type { Colour, Rules } from "../../../games/territory/rules.ts";
import { defenceTenths, wallsThatCount } from "../../../games/territory/turn/battle.ts";
import type { TurnEvent } from "../../../games/territory/turn/events.ts";
import type { Ending } from "../../../games/territory/views/view.ts";
import { counted, teamsOf } from "../facts.ts";
import { listed, note, type Piece, place, say, side } from "./phrases.ts";
import type { Happening, Phrase } from "./story.ts";

type Told<Type> = Extract<TurnEvent, { type: Type }>;

const contest = (where: Piece, from: Colour | null, to: Colour | null): Happening =>
  from === to
    ? { kind: "held", headline: say`${side(to, "The neutrals")} held ${where}` }
    : { kind: "taken", headline: say`${side(to, "The neutrals")} took ${where} from ${side(from)}` };

/** What helped the defender, if anything did. */
function groundOf(board: Board, { region, walls = 0 }: Told<"battle">): string {
  const terrain = board[region]?.terrain ?? "plains";
  const helps = [terrain !== "plains" && terrain, walls > 0 && counted(walls, "wall")].filter(Boolean);
  return helps.length > 0 ? `, ${helps.join(" and ")} ×${defenceTenths(terrain, walls) / 10}` : "";
}

function battle(board: Board, event: Told<"battle">): Happening {
  const { region, winner, sides, walls = 0, opened } = event;
  const holder = sides[0]?.owner ?? null;
  const details = sides.flatMap(({ owner, troops, roll, lost, backers = [] }, index) => [
    say`${side(owner, "Neutrals")}: ${counted(troops, "troop")}${index === 0 ? groundOf(board, event) : ""}, luck ${roll}%, lost\u00a0${lost}`,
    ...backers.map(
      (backer) =>
        say`${side(backer.colour)} stood by ${side(owner)} with ${backer.troops} of those troops, and lost\u00a0${backer.lost}`,
    ),
  ]);
  const breached = defenceTenths(board[region]?.terrain ?? "plains", wallsThatCount(event)) / 10;
  if (opened) details.push([`A spy opened the gates, which lowered the defence to ×${breached}`]);
  if (walls > 0 && winner !== holder) details.push(["The capture knocked a wall down"]);
  return { ...contest(place(board, region), holder, winner), details };
}

function flags(board: Board, { region, from, to, backers }: Told<"contested">): Happening {
  const details = backers?.map(({ colour, ally }) => say`${side(colour)} stood by ${side(ally)}`);
  return { ...contest(place(board, region), from, to), ...(details && { details }) };
}

const joining = (board: Board, { colour, host, region, troops }: Told<"joined">): Happening =>
  note(say`${side(colour)} joined ${side(host)} at ${place(board, region)} with ${counted(troops, "troop")}`);

/** Why there was no fight for them may lie in the fog, so it is not said. */
const idleSupport = (board: Board, { colour, ally, to, troops }: Told<"supported">): Happening =>
  note(
    say`${side(colour)} sent ${counted(troops, "troop")} to support ${side(ally)} at ${place(board, to)}, but the support did not fight`,
  );

function overheard(board: Board, { region, owner, halfGold, iron, sent }: Told<"overheard">, whose: Piece): Phrase {
  const errands = sent.map(({ to, troops, ally }) =>
    ally ? say`${troops} to support ${side(ally)} at ${place(board, to)}` : say`${troops} to ${place(board, to)}`,
  );
  const gone = errands.length > 0 ? listed(errands) : "no troops";
  return say`${whose}'s spy in ${place(board, region)} overheard that ${side(owner)} has ${halfGold / 2} gold and ${iron} iron, and sent ${gone} from there`;
}

/** What befell one side, such as a trade, does not say whose it is, so `whose` does. */
function aside(board: Board, event: TurnEvent, whose: Piece): Phrase | undefined {
  const total = (losses: { troops: number }[]): string =>
    counted(
      losses.reduce((sum, { troops }) => sum + troops, 0),
      "troop",
    );
  switch (event.type) {
    case "refused":
      return say`${whose} could not ${makeOrder(event.order, board)}. ${event.reason.replace(/\.$/, "")}`;
    case "cut":
      return say`${whose} had only ${event.troops} to ${makeOrder(event.order, board)}`;
    case "fortified":
      return say`${whose} raised a wall at ${place(board, event.region)}${event.walls > 1 ? `, making ${event.walls}` : ""}`;
    case "overheard":
      return overheard(board, event, whose);
    case "traded":
      return say`${whose} gave ${side(event.trade.partner)} ${makeGoods(event.trade.give)} for ${makeGoods(event.trade.get)}`;
    case "trade-failed":
      return say`${side(event.trade.partner)} did not match the trade that ${whose} offered`;
    case "retreat":
      return event.to === null
        ? say`${whose} lost ${counted(event.troops, "survivor")} of ${place(board, event.from)}, with nowhere to retreat`
        : say`${whose} fell back from ${place(board, event.from)} to ${place(board, event.to)} with\u00a0${event.troops}`;
    case "attrition":
      return say`${whose} lost ${total(event.losses)} to hunger`;
    case "desertion":
      return say`${whose} lost ${total(event.losses)} to desertion`;
    default:
      return undefined;
  }
}

export const asides = (board: Board, events: readonly TurnEvent[], colour: Colour): Phrase[] =>
  events.map((event) => aside(board, event, side(colour))).filter((phrase) => phrase !== undefined);

/** A battle is told in full to those who know of it, and by its flags to the rest. */
export function clashes(board: Board, events: readonly TurnEvent[]): Happening[] {
  const known = new Set(events.flatMap((event) => (event.type === "battle" ? event.region : [])));
  return events.flatMap((event): Happening | [] => {
    if (event.type === "battle") return battle(board, event);
    if (event.type === "joined") return joining(board, event);
    if (event.type === "supported" && !event.fought) return idleSupport(board, event);
    if (event.type === "eliminated") return note(say`${side(event.colour)} is out`);
    if (event.type !== "contested" || known.has(event.region)) return [];
    return flags(board, event);
  });
}

export const unseenBattles = (count: number): Happening => note([`${counted(count, "battle")} in the fog`]);

const ways = ({ teams }: Rules): Record<Exclude<Ending["by"], "agreement">, string> => ({
  domination: "by domination",
  "last-standing": `as the last ${teams ? "team" : "one"} standing`,
  points: "on points",
});

export function verdict({ by, winners }: Ending, rules: Rules): Phrase {
  if (by === "agreement") return ["Drawn by agreement"];
  const sides = (colours: readonly Colour[]): Phrase[] => colours.map((colour) => [side(colour)]);
  const teams = teamsOf(rules)
    .filter(({ members }) => members.some((colour) => winners.includes(colour)))
    .map(({ name, members }) => say`${name} (${listed(sides(members))})`);
  const who = rules.teams ? teams : sides(winners);
  const verb = who.length > 1 ? "share the win" : rules.teams ? "win" : "wins";
  return say`${listed(who)} ${verb} ${ways(rules)[by]}`;
}
