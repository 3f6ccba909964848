import { between, pick, streamFor } from "../../src/games/random.ts";
import { firstTerritory } from "../../src/games/territory/first-rules.ts";
import { territory } from "../../src/games/territory/game.ts";
import type { Options } from "../../src/games/territory/options.ts";
import { ESTIMATES, type Fog } from "../../src/games/territory/rules.ts";
import { coloursOf } from "../../src/games/territory/teams.ts";
import type { PublicView, Sight } from "../../src/games/territory/views/view.ts";
import type { MapScene } from "../../src/render/territory/scene.ts";

export type Viewer = "seat" | "channel" | "exhibition";

/**
 * A plausible middle of a match, as red, the channel or an exhibition's audience sees it. Without `options` it is on one
 * of the first maps, of 4 by 4 plots.
 */
export function sampleScene(
  seed: string,
  viewer: Viewer = "seat",
  fog: Fog = "standard",
  options?: Partial<Options>,
): MapScene {
  const random = streamFor(seed, "scene");
  const start = territory.openView((options ? territory : firstTerritory).setUp({ fog, ...options }, seed));
  const { board, rules } = start;
  const opening = start.regions.map(({ owner }) => owner);
  const owners = board.map(
    ({ neighbours }, region) =>
      opening[region] ?? (random() < 0.8 ? (opening[pick(random, neighbours)] ?? null) : null),
  );
  const regions = board.map(({ neighbours }, region): Sight => {
    const known = { owner: owners[region] ?? null, developed: owners[region] !== null && random() < 0.3 };
    if (viewer === "exhibition" || (viewer === "seat" && known.owner === "red")) {
      return { ...known, troops: between(random, 1, 14) };
    }
    if (viewer === "seat" && neighbours.some((other) => owners[other] === "red")) {
      return { ...known, troops: pick(random, ESTIMATES) };
    }
    return fog === "deep" ? {} : { owner: known.owner };
  });
  const view: PublicView = {
    turn: 7,
    rules,
    fog,
    board,
    regions,
    standings: coloursOf(rules).map((colour) => ({
      colour,
      regions: owners.filter((owner) => owner === colour).length,
    })),
    battles: 2,
    events: regions.flatMap(({ owner }, region) =>
      owner && random() < 0.2 ? [{ type: "contested", region, from: pick(random, [null, owner]), to: owner }] : [],
    ),
  };
  const arrows = board.flatMap(({ neighbours }, from) => {
    const { owner, troops } = regions[from] ?? {};
    if (!owner || typeof troops !== "number" || random() < 0.3) return [];
    return [{ colour: owner, from, to: pick(random, neighbours), troops: between(random, 1, troops) }];
  });
  return {
    view: viewer === "seat" ? { ...view, seat: "red", halfGold: 9, iron: 2, draft: [], offers: [] } : view,
    names: { red: "Marguerite", blue: "Дмитрий 🔥", green: "The Very Long Nickname Indeed", yellow: "さくら" },
    title: "Amber Heron",
    arrows,
  };
}
