import { at } from "../../../games/territory/position.ts";
import type { TurnEvent } from "../../../games/territory/turn/events.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { describeEvent, ownerName } from "../guide-events.ts";

/** JSON without its quotes, which are half of its tokens. Only for what holds nobody's text. */
export const unquoted = (value: object): string =>
  JSON.stringify(value)
    .slice(1, -1)
    .replaceAll('"', "")
    .replace(/^type:/, "")
    .replaceAll(":", " ")
    .replaceAll(",", ", ");

function lineOf(event: TurnEvent, { board, events }: SeatView): string | [] {
  const name = (region: number): string => at(board, region).name;
  switch (event.type) {
    // The view's purse and its regions show these.
    case "income":
    case "developed":
    case "fortified":
      return [];
    case "marched":
      return `${event.colour} moved ${event.troops} ${name(event.from)} to ${name(event.to)}`;
    case "retreat":
      return `${event.troops} from ${name(event.from)} ${event.to === null ? "died with no retreat" : `retreated to ${name(event.to)}`}`;
    case "spied":
      return `before moves your spy saw ${event.found.map(({ region, troops }) => `${name(region)} ${troops}`).join(", ")}`;
    case "battle": {
      const sides = event.sides.map(({ owner, troops, lost, backers = [] }) => {
        const backing = backers.map((backer) => ` (${backer.troops} of them ${backer.colour}'s)`).join("");
        return `${ownerName(owner)} lost ${lost} of ${troops}${backing}`;
      });
      const gates = event.opened ? ", its gates opened by a spy" : "";
      return `${ownerName(event.winner)} won at ${name(event.region)}${gates}: defender ${sides.join(", ")}`;
    }
    case "contested": {
      const { region, from, to, backers = [] } = event;
      if (events.some((other) => other.type === "battle" && other.region === region)) return [];
      const outcome = from === to ? `held ${name(region)}` : `took ${name(region)} from ${ownerName(from)}`;
      return [`${ownerName(to)} ${outcome}`, ...backers.map(({ colour, ally }) => `${colour} backed ${ally}`)].join(
        ", ",
      );
    }
    default:
      return unquoted(describeEvent(event, board));
  }
}

export const briefEvents = (view: SeatView): string[] => view.events.flatMap((event) => lineOf(event, view));
