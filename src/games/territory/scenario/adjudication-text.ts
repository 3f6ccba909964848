import type { Board } from "../map/board.ts";
import { makeOrder } from "../orders/order-text.ts";
import { at } from "../position.ts";
import type { Addressed } from "../turn/events.ts";
import type { Adjudication } from "./adjudication.ts";
import type { Scenario } from "./scenario.ts";

function tell({ audience, event }: Addressed, board: Board): string | undefined {
  const name = (id: number): string => at(board, id).name;
  const who = audience === "everyone" ? audience : audience.join(" and ");
  switch (event.type) {
    case "refused":
    case "marched":
    case "contested":
      return undefined;
    case "developed":
      return `${who} develops ${name(event.region)}`;
    case "fortified":
      return `${who} raises wall ${event.walls} of ${name(event.region)}`;
    case "overheard":
      return `${who} learns that ${event.owner} has ${event.halfGold / 2} gold and ${event.iron} iron, and sent from ${name(event.region)}: ${event.sent.map(({ to, troops }) => `${troops} to ${name(to)}`).join(", ") || "nobody"}`;
    case "supported":
      return `${who} supports ${event.ally} at ${name(event.to)} with ${event.troops}, and ${event.fought ? `loses ${event.lost}` : "they do not fight"}`;
    case "traded":
    case "trade-failed":
      return `${who}: "${makeOrder(event.trade, board)}" ${event.type === "traded" ? "goes through" : "is not matched"}`;
    case "spied":
      return `${who} spies: ${event.found.map(({ region, troops }) => `${troops} in ${name(region)}`).join(", ")}`;
    case "cut":
      return `${who}: "${makeOrder(event.order, board)}" is ${event.troops > 0 ? `cut to ${event.troops}` : "skipped"}`;
    case "joined":
      return `${event.colour} hands ${event.troops} to ${event.host} at ${name(event.region)}`;
    case "battle": {
      const sides = event.sides.map((s) => `${s.owner ?? "neutral"} ${s.troops} (roll ${s.roll}, loses ${s.lost})`);
      return `battle in ${name(event.region)}, won by ${event.winner ?? "neutral"}: ${sides.join(" against ")}${event.opened ? ", through opened gates" : ""}`;
    }
    case "retreat":
      return event.to === null
        ? `${who} loses ${event.troops} with no retreat from ${name(event.from)}`
        : `${who} retreats ${event.troops} from ${name(event.from)} to ${name(event.to)}`;
    case "attrition":
    case "desertion":
      return `${who} loses to ${event.type}: ${event.losses.map((loss) => `${loss.troops} in ${name(loss.region)}`).join(", ")}`;
    case "income":
      return `${who} collects ${event.gold} gold and ${event.iron} iron`;
    case "upkeep":
      return `${who} pays ${event.halfGold / 2} gold in upkeep`;
    case "eliminated":
      return `${event.colour} is out`;
  }
}

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];

/** A result for a person to read in a terminal. */
export function makeAdjudication({ board, position }: Scenario, result: Adjudication): string {
  const width = Math.max(...board.map(({ name }) => name.length));
  const refused = Object.entries(result.refused).flatMap(([colour, lines]) =>
    lines.map(({ line, reason }) => `${colour}, order ${line}: ${reason}`),
  );
  const regions = Object.entries(result.regions).map(
    ([name, { owner, troops, developed, walls }]) =>
      `${name.padEnd(width)}  ${(owner ?? "neutral").padEnd(7)} ${String(troops).padStart(3)}${developed ? "  developed" : ""}${walls ? `  walls ${walls}` : ""}`,
  );
  const players = Object.entries(result.players).map(
    ([colour, { gold, iron, capacity, vp }]) =>
      `${colour.padEnd(6)}  ${gold} gold, ${iron} iron, capacity ${capacity}, ${vp} VP`,
  );
  return [
    ...section("Refused", refused),
    ...section(
      `Turn ${position.turn}`,
      result.events.flatMap((event) => tell(event, board) ?? []),
    ),
    ...section("Regions", regions),
    ...section("Players", players),
    result.winners.length > 0 ? `Won by ${result.winners.join(" and ")}.` : "The match goes on.",
  ].join("\n");
}
