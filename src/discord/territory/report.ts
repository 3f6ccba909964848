import { RESOURCES } from "../../games/territory/rules.ts";
import { coloursOf } from "../../games/territory/teams.ts";
import { ledger, outputOf } from "../../games/territory/turn/economy.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import { button, makeControlId } from "../controls.ts";
import type { Report } from "../presenter.ts";
import type { Section } from "../text/pages.ts";
import { counted } from "../text/phrases.ts";
import { happenings } from "./happenings.ts";
import { turnButtons } from "./orders/sheet.ts";
import { denounceButtons, pactSection } from "./pacts.ts";
import { draftPicture } from "./picture.ts";
import { finalScores } from "./recap/result.ts";
import { garrison, gold, place, side, type TerritorySnapshot, vp } from "./words.ts";

const firstTurn = ({ rules }: SeatView): Section => ({
  heading: "Your first turn",
  lines: [
    `Take land: ${rules.domination} regions${rules.teams ? " between you" : ""} win at once, or else the most points (VP) after turn ${rules.lastTurn}.`,
    "1. **Deploy** turns your iron into troops.",
    "2. **Move** sends them down a road. Attack a weak neighbour: the buttons show your odds.",
    "3. **Ready** when you are done. Everyone's orders are secret, and happen at once.",
    "-# Unsure? **Orders**, then **Suggest**, fills in a turn for you. `/rules` has the rest.",
  ],
});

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
  const distant = new Map<string, string[]>([...coloursOf(view.rules), null].map((owner) => [side(owner), []]));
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

export function report(snapshot: TerritorySnapshot): Report {
  const { match, view } = snapshot;
  const heading = view.ending
    ? "The last turn"
    : `What happened in turn ${view.turn - 1}${snapshot.lastTurnBy === "predecessor" ? ", before you took the seat" : ""}`;
  const standing = snapshot.out ? [] : [{ lines: holdings(view) }];
  return {
    news: [
      view.turn === 1 && !view.ending ? firstTurn(view) : { heading, lines: happenings(view, snapshot.lastTurnBy) },
      pactSection(view),
    ],
    position: view.ending ? [finalScores(match, view.rules, view.ending)] : [...standing, ...mapInWords(view)],
    picture: draftPicture(snapshot),
    buttons: [...turnButtons(snapshot, button("Orders", makeControlId("orders", match))), ...denounceButtons(snapshot)],
  };
}
