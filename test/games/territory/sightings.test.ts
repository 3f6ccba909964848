import { expect, test } from "vitest";
import { territoryGuide } from "../../../src/agents/territory/guide.ts";
import { sightingText } from "../../../src/discord/territory/sightings.ts";
import { enclose } from "../../../src/games/territory/diplomacy/proposals.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { REMEMBERED_TURNS } from "../../../src/games/territory/views/sightings.ts";
import { must, smallMatch, table } from "./table.ts";

const [BIRCH, CRAG, DUNMERE] = [1, 2, 3];

function afterSpying(changes) {
  const match = table(smallMatch(changes));
  match.add("red", "spy Crag");
  match.resolve();
  expect(match.view("red").sightings).toBeUndefined();
  match.resolve();
  return match;
}

test("a spy's counts are kept with their age, for that seat alone, and then forgotten", () => {
  const match = afterSpying();
  expect(match.view("red").sightings).toEqual([
    { region: CRAG, turn: 2, owner: "blue", troops: 4 },
    { region: DUNMERE, turn: 2, owner: "green", troops: 5 },
  ]);
  expect(match.view("blue").sightings).toBeUndefined();
  match.add("green", "move 1 Dunmere to Elm");
  for (let turn = 1; turn < REMEMBERED_TURNS; turn++) match.resolve();
  expect(sightingText(match.view("red"), DUNMERE)).toBe(`5, ${REMEMBERED_TURNS} turns ago`);
  expect(JSON.parse(JSON.stringify(territoryGuide.describe(match.view("red")))).regions[DUNMERE].lastSeen).toEqual({
    turn: 2,
    turnsAgo: REMEMBERED_TURNS,
    owner: "green",
    troops: 5,
  });
  match.resolve();
  expect(match.view("red").sightings).toBeUndefined();
});

test("a count is dropped once the estimate belies it, and stored it reads back the same", () => {
  const match = afterSpying();
  match.add("blue", "deploy 2 Crag");
  match.resolve();
  expect(match.view("red").sightings.map(({ region }) => region)).toEqual([DUNMERE]);
  const stored = territory.schemas.state.parse(JSON.parse(JSON.stringify(match.state)));
  expect(territory.view(stored, "red")).toEqual(match.view("red"));
});

test("who loses a region remembers the winners there, and the estimate of what lay beyond", () => {
  const match = table(smallMatch({ fog: "deep" }));
  match.add("red", "move 2 Birch to Ashford");
  match.add("blue", "deploy 2 Crag; move 5 Crag to Birch");
  match.resolve();
  const view = match.view("red");
  expect(view.sightings[0]).toMatchObject({ region: BIRCH, troops: match.state.position.troops[BIRCH] });
  expect(sightingText(view, BIRCH)).toBe("4 after a battle, last turn");
  expect(sightingText(view, CRAG)).toMatch(/^\S+ Blue had 3–4, last turn$/);
  expect(match.view("green").sightings).toBeUndefined();
});

test.each([
  ["standard", [CRAG]],
  ["deep", [CRAG, DUNMERE]],
])("under %s fog, a distant region's fall ends its memory only if the flags show it", (fog, kept) => {
  const match = afterSpying({ fog });
  match.state.position.owners[DUNMERE] = 1;
  match.resolve();
  expect(match.view("red").sightings.map(({ region }) => region)).toEqual(kept);
});

test("teammates share their memory", () => {
  const match = table();
  match.state.rules = { ...match.state.rules, teams: 2 };
  match.add("red", "spy Crag");
  for (const _ of [1, 2]) match.resolve();
  expect(match.view("green").sightings).toEqual([{ region: CRAG, turn: 2, owner: "blue", troops: 4 }]);
});

test("open maps take the place of a memory at once, and leave none of their own", () => {
  const match = afterSpying({ rules: "campaign" });
  const send = (from, to, enclosure) => {
    const sent = must(enclose(match.state, { from, to, arrives: 3 }, enclosure));
    match.state = sent.state;
    return sent.enclosure;
  };
  send("green", "red", { type: "accept", id: send("red", "green", { type: "open-maps" }).id });
  expect(match.view("red").sightings.map(({ region }) => region)).toEqual([CRAG]);
  send("green", "red", { type: "close-maps" });
  match.resolve();
  expect(match.view("red").sightings.slice(1)).toEqual([{ region: DUNMERE, turn: 2, owner: "green", troops: 5 }]);
});
