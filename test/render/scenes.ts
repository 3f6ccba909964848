import { between, pick, streamFor } from "../../src/games/random.ts";
import { generateMap } from "../../src/games/territory/map/generate.ts";
import { rulesFor } from "../../src/games/territory/options.ts";
import { COLOURS, ESTIMATES, type Fog, TUNING } from "../../src/games/territory/rules.ts";
import type { PublicView, Sight } from "../../src/games/territory/views/view.ts";
import type { MapScene } from "../../src/render/territory/scene.ts";

export type Viewer = "seat" | "channel" | "exhibition";

/** A plausible middle of a match on a generated map, as red, the channel or an exhibition's audience sees it. */
export function sampleScene(seed: string, viewer: Viewer = "seat", fog: Fog = "standard"): MapScene {
  const random = streamFor(seed, "scene");
  const { board, owners: opening } = generateMap(random, TUNING);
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
    rules: rulesFor({}),
    fog,
    board,
    regions,
    standings: COLOURS.map((colour) => ({ colour, regions: owners.filter((owner) => owner === colour).length })),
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
