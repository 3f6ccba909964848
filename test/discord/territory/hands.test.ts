import { expect, test } from "vitest";
import { finaleMessage } from "../../../src/discord/messages/finale.ts";
import { recapMessage } from "../../../src/discord/messages/recap.ts";
import { ok } from "../../../src/games/result.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { headerOf, publicMatchOf } from "../../../src/match/views.ts";
import { captionOf } from "../../../src/render/territory/marks/header.ts";
import { storyOf } from "../../../src/render/territory/story/frames.ts";
import { reliveToEnd, replayOf } from "../../../src/replay/replay.ts";
import { makeReplay, parseReplay } from "../../../src/replay/replay-text.ts";
import { DAY } from "../../../src/time/units.ts";
import { FOUR, table } from "../../match/table.ts";
import { wordsOf } from "./shows.ts";

/** Ann leaves Red after turn 1, and Eve takes it for turn 3. Ben is away for turn 2. Dan leaves for good before turn 3. */
function relay() {
  const it = table(FOUR, { fixed: true });
  const effects = it.run({ type: "start", by: "ann" });
  const turn = (events, ...present) => {
    effects.push(...events.flatMap((event) => it.run(event)), ...it.ready(...present), ...it.pass(DAY));
  };
  turn([], ...FOUR);
  turn(
    [
      { type: "leave", by: "ann" },
      { type: "away", by: "ben", away: true },
    ],
    "cat",
    "dan",
  );
  turn(
    [
      { type: "take-seat", person: { id: "eve", name: "eve" } },
      { type: "leave", by: "dan" },
    ],
    "eve",
    "ben",
    "cat",
  );
  effects.push(...["eve", "ben", "cat"].flatMap((by) => it.run({ type: "vote", by, motion: "draw", yes: true })));
  const replay = replayOf(
    it.match,
    territory,
    effects.flatMap(({ entry }) => entry ?? []),
    [],
  );
  return { record: it.match, replay };
}

const { record, replay } = relay();

test("the last recap and the finale say which turns were not a seat's last player's", () => {
  expect(wordsOf(recapMessage({ match: publicMatchOf(record, territory), mentions: [] }))).toContain(
    "A caretaker or an earlier player also had 🔺 Red and 🔷 Blue for a time.",
  );
  const finale = finaleMessage(headerOf(record, territory), ok(replay));
  expect(wordsOf(finale)).toContain(
    [
      "**🧳 Who played**",
      "🔺 Red: an earlier player in turn 1; a caretaker in turn 2; eve in turn 3.",
      "🔷 Blue: ben in turns 1 and 3; a caretaker in turn 2.",
      "🟡 Yellow: an earlier player in turns 1–2; a caretaker in turn 3.",
    ].join("\n"),
  );
  expect(finale.figure.chart.series.map(({ name }) => name)).toEqual(["Red", "Blue", "Green (cat)", "Yellow"]);
});

test("a deed in the finale is not put down to someone who did not order it", () => {
  const betrayals = [1, 2, 3].map((turn) => ({ by: "red", victim: "green", turn, region: 0 }));
  const text = wordsOf(finaleMessage(headerOf(record, territory), ok({ ...replay, revealed: { betrayals } })));
  expect(text.match(/^Turn \d: .* turned/gm)).toEqual([
    "Turn 1: 🔺 Red (played by an earlier player) turned",
    "Turn 2: 🔺 Red (played by a caretaker) turned",
    "Turn 3: 🔺 Red turned",
  ]);
});

test("the page of a replay file names each turn's own player", () => {
  const filed = parseReplay(makeReplay(replay)).value;
  const { frames } = storyOf({ ...filed, states: reliveToEnd(territory, replay).value }).value;
  expect(frames.map(({ names }) => [names.red, names.blue])).toEqual([
    ["an earlier player", "ben"],
    ["an earlier player", "ben"],
    ["a caretaker", "a caretaker"],
    ["eve", "ben"],
    ["eve", "ben"],
  ]);
  expect(frames[2].plans.map(({ by }) => by)).toEqual(["a caretaker", "a caretaker", undefined, "an earlier player"]);
});

test("a frame of the GIF has the number of the turn that it shows, as the finale's text does", () => {
  const captions = reliveToEnd(territory, replay).value.map((state) => captionOf(territory.openView(state)));
  expect(captions).toEqual(["The opening", "After turn 1", "After turn 2", "After turn 3", "The draw"]);
});
