import { expect, test } from "vitest";
import { randomPlayer } from "../../src/agents/territory/random.ts";
import { scriptedPlayer } from "../../src/agents/territory/scripted.ts";
import { playNumbered } from "../../src/arena/arena.ts";
import { arenaReplay } from "../../src/arena/save.ts";
import { territory } from "../../src/games/territory/game.ts";
import { makeReplay, parseReplay } from "../../src/replay/replay-text.ts";
import { verify } from "../../src/replay/verify.ts";
import { EVERY_TABLE } from "../games/territory/line-ups.ts";

function fileOf(options) {
  const agents = territory.seats(options).map((_, place) => (place % 3 === 1 ? randomPlayer : scriptedPlayer));
  const contest = { game: territory, options, agents, seed: JSON.stringify(options) };
  let text = "";
  playNumbered(contest, 0, (played) => {
    text = makeReplay(arenaReplay(contest, "Test", played));
  });
  return JSON.parse(text);
}

function verifies(file) {
  const read = parseReplay(JSON.stringify(file));
  return read.ok && verify(read.value).ok;
}

test.each(EVERY_TABLE)("a replay of %o verifies, and not under any other rules", (table) => {
  const file = fileOf({ fog: "standard", length: 12, ...table });
  expect(verifies(file)).toBe(true);
  const { options, opening } = file;
  expect(verifies({ ...file, options: { ...options, length: 13 } })).toBe(false);
  expect(verifies({ ...file, opening: { ...opening, rules: { ...opening.rules, domination: 3 } } })).toBe(false);
  expect(verifies({ ...file, rulesVersion: 1 })).toBe(false);
  expect(Math.max(...opening.position.owners)).toBe(file.players.length);
});
