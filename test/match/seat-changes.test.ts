import { expect, test } from "vitest";
import { votePanel } from "../../src/discord/messages/motions.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { territory } from "../../src/games/territory/game.ts";
import { newMatch } from "../../src/match/seats/lobby.ts";
import { DEFAULT_TERMS } from "../../src/match/terms.ts";
import { snapshotOf } from "../../src/match/views.ts";
import { DAY, HOUR } from "../../src/time/units.ts";
import { screensOf } from "../unruly/screens.ts";
import { World } from "../unruly/world.ts";
import { started } from "./table.ts";

const ballot = (by, vote) => ({ type: "act", by, action: { vote } });
const takeSeat = (id, more) => ({ type: "take-seat", person: { id, name: id, ...more } });

/** The Conquest between Ann and Ben, in which Ben has voted to attack and then left. */
function leftAfterVoting() {
  const { value: options } = presenterOf({ game: "conquest" }).parseOptions({ team: "4", cells: "2" });
  const place = { id: "m", seed: "s", guildId: "g", channelId: "c", hostId: "Ann", filler: "scripted" };
  const world = new World({
    match: newMatch({ ...place, options, terms: DEFAULT_TERMS }, conquest, 0),
    game: conquest,
    now: 0,
  });
  for (const id of ["Ann", "Ben"]) world.run({ type: "join", person: { id, name: id } });
  for (const event of [{ type: "start", by: "Ann" }, ballot("Ben", "attack"), { type: "leave", by: "Ben" }])
    world.run(event);
  world.think();
  return world;
}

test("a newcomer to The Conquest casts their own vote, whatever the leaver's was", async () => {
  const world = leftAfterVoting();
  world.run(takeSeat("Eve"));
  expect((await screensOf(world).look()).seats.Eve.map).toContain("Voting closes");
  expect(world.run(ballot("Eve", "hold"))).toBe(true);
});

test("whoever retakes their own seat keeps their final vote, and is not waited for", () => {
  const world = leftAfterVoting();
  world.run(takeSeat("Ben"));
  expect(world.run(ballot("Ben", "hold"))).toBe(false);
  world.run(ballot("Ann", "hold"));
  world.wake(0);
  expect(world.match.turn).toBe(2);
  expect(
    snapshotOf(
      world.match,
      conquest,
      world.match.seats.find(({ person }) => person?.id === "Ben"),
    ).lastTurnBy,
  ).toBeUndefined();
});

test("a newcomer's quiet hours move a deadline that already gives them a whole turn", () => {
  const it = started({ ownHours: true });
  it.run({ type: "leave", by: "ben" });
  it.run(takeSeat("eve", { reminders: { quiet: { zone: "UTC", hours: { from: 23 * 60, to: 7 * 60 } } } }));
  expect(it.match.deadline).toBe(DAY + 7 * HOUR);
});

test("a moderator's proposal takes their seat back as any vote does, so that it is counted", () => {
  const it = started({ caretakerAfter: 1 }, ["ann", "ben"]);
  while (!it.seat("red").offered) {
    it.ready("ben");
    it.pass(DAY / 2);
  }
  it.run({ type: "moderate", by: "ann", guildId: "g", motion: "cancel" });
  expect(it.seat("red").offered).toBeUndefined();
  it.run({ type: "vote", by: "ben", motion: "cancel", yes: true });
  expect(it.match.phase).toBe("cancelled");
});

test("during a pause, a standing vote to extend promises no time", () => {
  const it = started();
  it.run({ type: "vote", by: "ann", motion: "extend", yes: true });
  it.run({ type: "moderate", by: "mod", guildId: "g", motion: "pause" });
  const [{ description }] = votePanel(snapshotOf(it.match, territory, it.seat("red"))).embeds;
  expect(description).toContain("**Extend**: adds time.");
});
