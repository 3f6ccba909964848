import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseReplay } from "../../src/replay/replay-text.ts";
import { verify } from "../../src/replay/verify.ts";
import { sample, sampleJson } from "./released.ts";

const names = [
  "territory-1.json",
  "conquest-1.json",
  ...readdirSync(sample("replays")).map((name) => `replays/${name}`),
];

test.each(names)("%s opens with its history whole, and verifies", (name) => {
  const replay = parseReplay(readFileSync(sample(name), "utf8"));
  expect(replay.ok ? verify(replay.value) : replay).toMatchObject({ ok: true });
  const { seed, rulesVersion, players, turns, drawn, winners, letters } = sampleJson(name);
  expect(replay.value).toMatchObject({ seed, rulesVersion, players, turns, drawn, winners, letters });
});
