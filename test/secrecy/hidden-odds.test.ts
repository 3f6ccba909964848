import { expect, test } from "vitest";
import { territoryGuide } from "../../src/agents/territory/guide.ts";
import { attackMenu } from "../../src/discord/territory/orders/attack-menu.ts";
import { bordersMenu } from "../../src/discord/territory/orders/borders.ts";
import { previewSections } from "../../src/discord/territory/orders/preview.ts";
import { between, streamFor } from "../../src/games/random.ts";
import { territory } from "../../src/games/territory/game.ts";
import { ALL_COLOURS } from "../../src/games/territory/rules.ts";
import { assaultOn, targetsOf } from "../../src/games/territory/views/assault.ts";
import { previewOf } from "../../src/games/territory/views/preview.ts";
import { sightingsAfter } from "../../src/games/territory/views/sightings.ts";
import { playedMatch, withOtherSecrets } from "./twins.ts";

/** All the odds, threats and sightings that a seat gets, when the secrets of this turn and the last are drawn afresh. */
function told(earlier, later, reader, secrets) {
  const random = streamFor(secrets, "secrets");
  const [before, state] = [earlier, later].map((base) => withOtherSecrets(base, reader, random));
  state.sightings = sightingsAfter(before, state);
  for (const purse of [state.position.iron, state.position.halfGold])
    for (const side of purse.keys()) if (ALL_COLOURS[side] !== reader) purse[side] = between(random, 0, 40);
  const view = territory.view(state, reader);
  const snapshot = { match: { id: "m", turn: view.turn }, view };
  const attacks = targetsOf(view).map((to) => [
    attackMenu(snapshot, to),
    previewSections(view, previewOf(view, assaultOn(view, to).orders)),
  ]);
  return JSON.stringify([
    territoryGuide.describe(view),
    territoryGuide.briefing.describe(view),
    attackMenu(snapshot),
    bordersMenu(snapshot),
    attacks,
  ]);
}

test.each([
  ["standard", {}],
  ["deep", {}],
  ["deep", { rules: "campaign" }],
  ["standard", { teams: "2v2" }],
])("odds, threats and sightings in %s fog with %o follow from what the seat may see", (fog, table) => {
  let all = "";
  for (const turns of [3, 7]) {
    const [earlier, later] = [turns, turns + 1].map(
      (count) => playedMatch({ seed: "odds", fog, table, turns: count }).state,
    );
    for (const reader of territory.living(later)) {
      const one = told(earlier, later, reader, "one");
      expect(told(earlier, later, reader, "two")).toBe(one);
      all += one;
    }
  }
  for (const figure of ["lastSeen", "couldReach", "as seen", " adds ", "to win"]) expect(all).toContain(figure);
});
