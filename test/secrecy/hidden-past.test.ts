import { expect, test } from "vitest";
import { pastMessage, reviewMessage } from "../../src/discord/messages/past.ts";
import { between, streamFor } from "../../src/games/random.ts";
import { territory } from "../../src/games/territory/game.ts";
import { ALL_COLOURS } from "../../src/games/territory/rules.ts";
import { replayOf } from "../../src/replay/replay.ts";
import { teamWith } from "../games/territory/line-ups.ts";
import { must } from "../games/territory/table.ts";
import { loggedMatch } from "../support/logged-match.ts";
import { playedMatch, withOtherSecrets } from "./twins.ts";

/** A match of one turn, from the middle of another. All that red cannot see is drawn from `secrets`, the dice too. */
async function lookBack({ fog, table }, base, secrets) {
  const hidden = streamFor(secrets, "secrets");
  const state = withOtherSecrets(base.state, "red", hidden);
  const team = teamWith(state, "red");
  const rivals = territory.living(state).filter((colour) => !team.includes(colour));
  for (const side of rivals.map((colour) => ALL_COLOURS.indexOf(colour))) {
    state.position.halfGold[side] = between(hidden, 0, 60);
    state.position.iron[side] = between(hidden, 0, 20);
  }
  const it = loggedMatch({ seed: secrets, options: { fog, ...table } });
  it.match = { ...it.match, name: base.name, state };
  it.history[0].state = state;
  it.agree("red", rivals[0], { type: "peace", turns: 9 });
  it.add(rivals[0], `trade ${rivals[1]} ${between(hidden, 1, 3)} iron for 1 gold`);
  it.add("red", `deploy 1 ${territory.holdings(state, "red").regions[0]}`);
  it.endTurn(rivals);
  const past = must(await it.page("red", 1));
  const shown = [0, 1].map((page) => pastMessage({ ...past, turn: past.view.turn }, true, page));
  const outcome = it.match.state.position;
  it.match = { ...it.match, phase: "finished", state: territory.draw(it.match.state) };
  const review = reviewMessage(must(await it.review("red"))).embeds[0].description;
  return { pages: JSON.stringify(shown), advice: review.match(/^\*\*(Better|Why).*/gm), log: it.history[1], outcome };
}

test.each([
  { fog: "standard", table: {} },
  { fog: "deep", table: { rules: "campaign" } },
  { fog: "deep", table: { teams: "2v2" } },
])("hidden state changes nothing on an earlier turn's page, or in its advice: $fog fog, $table", async (run) => {
  const base = playedMatch({ ...run, seed: "past", turns: 3 });
  const [one, two] = [await lookBack(run, base, "one"), await lookBack(run, base, "two")];
  expect(two.log.orders).not.toEqual(one.log.orders);
  expect(two.outcome).not.toEqual(one.outcome);
  expect(one.pages).toMatch(/What happened in turn 3.*Peace with.*deploy 1.*Your regions/);
  expect(two.pages).toBe(one.pages);
  expect(one.advice).toHaveLength(2);
  expect(two.advice).toEqual(one.advice);
});

test("each person gets their own seat's past, a stranger gets none, and the end lifts no fog from earlier turns or the review", async () => {
  const it = loggedMatch({ options: { fog: "deep", length: 8 } });
  it.agree("blue", "green", { type: "peace", turns: 5 });
  const seenAfter = [];
  const playUpTo = (last) => {
    for (let { turn } = it.match; turn <= last && it.match.phase === "playing"; turn++) {
      it.endTurn();
      seenAfter[turn] = it.view("blue");
    }
  };
  playUpTo(3);
  const shown = async (person) => JSON.stringify(pastMessage(must(await it.page(person, 2)), true));
  const during = await shown("red");
  playUpTo(8);
  expect(await shown("red")).toBe(during);
  expect(during).not.toContain("Peace");
  expect(await shown("blue")).toContain("Peace");
  for (const seat of ["red", "blue"]) expect(must(await it.page(seat, 2)).view.seat).toBe(seat);
  const { moments } = must(await it.review("blue")).found;
  expect(moments.map(({ view }) => view.seat)).toContain("blue");
  expect(moments.some(({ after }) => !after.ending)).toBe(true);
  for (const { view, after } of moments) expect(after).toEqual(seenAfter[view.turn]);
  for (const asked of [it.page("eve", 2), it.review("eve")]) expect((await asked).reason).toContain("have not played");
  expect(JSON.stringify(it.history)).toContain("peace");
  expect(JSON.stringify(replayOf(it.match, territory, it.history, []))).not.toContain("peace");
});
