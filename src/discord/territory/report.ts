import { ledger, outputOf } from "../../games/territory/economy.ts";
import { COLOURS, RESOURCES } from "../../games/territory/rules.ts";
import type { SeatView } from "../../games/territory/view.ts";
import type { Section } from "../pages.ts";
import { counted } from "../phrases.ts";
import type { Report } from "../presenter.ts";
import { finalScores } from "./dispatch.ts";
import { happenings } from "./happenings.ts";
import { mapPicture } from "./picture.ts";
import { turnButtons } from "./sheet.ts";
import { garrison, gold, place, side, type TerritoryBrief, vp } from "./words.ts";

function holdings(view: SeatView): string[] {
  const { output, capacity, army, score } = ledger(view);
  const upkeep = army > capacity ? `${army - capacity} over, which costs upkeep and attrition` : "no upkeep";
  return [
    `**${gold(view.halfGold)}** (+${output.gold} a turn) · **${view.iron} iron** (+${output.iron}) · **${vp(score)}**`,
    `**${counted(army, "troop")}**, capacity ${capacity} from ${output.food} food: ${upkeep}`,
  ];
}

function mapInWords(view: SeatView): Section[] {
  const own: string[] = [];
  const seen: string[] = [];
  const distant = new Map<string, string[]>([...COLOURS, null].map((owner) => [side(owner), []]));
  view.board.forEach((region, id) => {
    const { owner, troops, developed = false } = view.regions[id] ?? {};
    const title = `**${region.name}** (${region.terrain}${developed ? ", developed" : ""})`;
    if (owner === undefined || troops === undefined) {
      const holder = owner === undefined ? "unknown" : side(owner);
      distant.set(holder, [...(distant.get(holder) ?? []), region.name]);
    } else if (owner === view.seat) {
      const output = outputOf(region, developed);
      const yields = RESOURCES.flatMap((resource) => (output[resource] > 0 ? `${output[resource]} ${resource}` : []));
      const roads = region.neighbours.map((neighbour) => place(view.board, neighbour));
      own.push(`${title}: ${garrison(troops)}\n-# Yields ${yields.join(", ")} · roads to ${roads.join(", ")}`);
    } else seen.push(`${title}: ${side(owner)}, ${garrison(troops)}`);
  });
  return [
    { heading: "Your regions", lines: own },
    { heading: "In sight", lines: seen },
    {
      heading: "In the fog",
      lines: [...distant].flatMap(([holder, names]) => (names.length > 0 ? `${holder}: ${names.join(", ")}` : [])),
    },
  ];
}

export function report(brief: TerritoryBrief): Report {
  const { match, view } = brief;
  const heading = view.ending
    ? "The last turn"
    : view.turn === 1
      ? "To begin"
      : `What happened in turn ${view.turn - 1}`;
  const standing = brief.out ? [] : [{ heading: "You have", lines: holdings(view) }];
  return {
    news: [{ heading, lines: happenings(view) }],
    position: view.ending ? [finalScores(match, view.ending)] : [...standing, ...mapInWords(view)],
    picture: mapPicture(match, view),
    buttons: turnButtons(brief),
  };
}
