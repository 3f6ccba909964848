import { fromViews } from "../../src/discord/interactions/pins.ts";
import { otherPlayers, parsePlayer } from "../../src/discord/interactions/players.ts";
import { playerReadings } from "../../src/discord/interactions/readings.ts";
import { orderCommand } from "../../src/discord/territory/controls/draft.ts";
import { named, regionOption, troopsOption } from "../../src/discord/territory/controls/regions.ts";
import { everyRegion, ownRegions } from "../../src/discord/territory/words.ts";
import { ok } from "../../src/games/result.ts";
import { territory } from "../../src/games/territory/game.ts";
import type { RegionId } from "../../src/games/territory/map/board.ts";
import { parseRegion } from "../../src/games/territory/orders/names.ts";
import type { SeatView } from "../../src/games/territory/views/view.ts";
import { isSnapshotOf } from "../../src/match/views.ts";

const homesOf = (view: SeatView): RegionId[] => (view.rules.set === "campaign" ? ownRegions(view) : []);

const touches = ({ board }: SeatView, one: RegionId, other: RegionId): boolean =>
  board[one]?.neighbours.includes(other) ?? false;

export const support = orderCommand({
  name: "support",
  description: "In a campaign, lend troops to another player's battle next door",
  gives: "support",
  options: {
    ally: {
      description: "A colour",
      required: true,
      suggest: fromViews((snapshot) =>
        isSnapshotOf(territory, snapshot) && snapshot.view.rules.set === "campaign" ? otherPlayers(snapshot) : [],
      ),
      readings: playerReadings,
    },
    at: regionOption("The region that they attack or defend", (view) => {
      const homes = homesOf(view);
      return everyRegion(view).filter((id) => !homes.includes(id) && homes.some((home) => touches(view, home, id)));
    }),
    from: regionOption("A region of yours connected to it", (view, { at = "" }) => {
      const front = parseRegion(at, view.board);
      return homesOf(view).filter((home) => !front.ok || touches(view, home, front.value));
    }),
    troops: troopsOption("How many; 1 must stay behind, and recruits cannot go"),
  },
  text(snapshot, options) {
    const { view } = snapshot;
    const [ally, at, from] = [parsePlayer(snapshot, options.ally), named(view, options.at), named(view, options.from)];
    if (!ally.ok) return ally;
    if (!at.ok) return at;
    return from.ok ? ok(`support ${ally.value} at ${at.value} with ${options.troops} from ${from.value}`) : from;
  },
});
