import { expect, test } from "vitest";
import { defenceTenths } from "../../../src/games/territory/turn/battle.ts";
import { betrayal, denunciation, enclosed } from "../../../src/render/territory/story/dealings.ts";
import { asides, clashes } from "../../../src/render/territory/story/narration.ts";
import { smallMatch } from "../../games/territory/table.ts";

const { board } = smallMatch();
const words = (phrase) =>
  phrase
    .map((piece) => piece.side ?? piece.place ?? piece)
    .join("")
    .replaceAll("\u00a0", " ");
const told = (...events) =>
  clashes(board, events).flatMap(({ headline, details = [] }) => [headline, ...details].map(words));

const siege = {
  type: "battle",
  region: 1,
  winner: "red",
  walls: 2,
  sides: [
    { owner: "red", troops: 5, roll: 100, lost: 2, backers: [{ colour: "green", troops: 3, lost: 1 }] },
    { owner: "blue", troops: 6, roll: 90, lost: 4 },
  ],
};

test("a battle tells of its walls and its backers, and of gates that were opened", () => {
  expect(told(siege)).toEqual([
    "red held Birch",
    `red: 5 troops, hills and 2 walls ×${defenceTenths("hills", 2) / 10}, luck 100%, lost 2`,
    "green stood by red with 3 of those troops, and lost 1",
    "blue: 6 troops, luck 90%, lost 4",
  ]);
  const stormed = told({ ...siege, winner: "blue", opened: true });
  expect(stormed[1]).toContain(`2 walls ×${defenceTenths("hills", 2) / 10},`);
  expect(stormed.slice(-2)).toEqual([
    `A spy opened the gates, which lowered the defence to ×${defenceTenths("hills", 1) / 10}`,
    "The capture knocked a wall down",
  ]);
});

test("the flags tell who stood by whom, and a support that did not fight gives no cause", () => {
  const backers = [{ colour: "green", ally: "red" }];
  const support = { type: "supported", colour: "red", ally: "blue", from: 1, to: 2, troops: 2, lost: 0 };
  expect(
    told(
      { type: "contested", region: 1, from: "red", to: "red", backers },
      { ...support, fought: true },
      { ...support, fought: false },
    ),
  ).toEqual([
    "red held Birch",
    "green stood by red",
    "red sent 2 troops to support blue at Crag, but the support did not fight",
  ]);
});

test("walls raised and what a spy overheard are told as their owner's", () => {
  const heard = { type: "overheard", region: 2, owner: "blue", halfGold: 9, iron: 3 };
  const sent = [
    { to: 1, troops: 2 },
    { to: 3, troops: 1, ally: "green" },
  ];
  const events = [
    { type: "fortified", region: 0, walls: 2 },
    { ...heard, sent },
    { ...heard, sent: [] },
  ];
  expect(asides(board, events, "red").map(words)).toEqual([
    "red raised a wall at Ashford, making 2",
    "red's spy in Crag overheard that blue has 4.5 gold and 3 iron, and sent 2 to Birch and 1 to support green at Dunmere from there",
    "red's spy in Crag overheard that blue has 4.5 gold and 3 iron, and sent no troops from there",
  ]);
});

test.each([
  [undefined, "red broke its peace with blue at Crag", "breaking their peace"],
  ["trespass", "red sent troops into Crag, which it had agreed with blue to keep out of", "entering a region"],
  ["stayed-home", "red did not give the support that it had promised blue at Crag", "not giving the support"],
  [
    "lure",
    "red asked blue for support in an attack on Crag, got it, and did not attack",
    "an attack that it never made",
  ],
])("a betrayal by %s has its own words", (how, deed, charge) => {
  const wrong = { by: "red", victim: "blue", turn: 3, region: 2, how };
  expect(words(betrayal(board, wrong).headline)).toBe(deed);
  expect(words(denunciation(wrong).headline)).toMatch(new RegExp(`^blue denounced red for .*${charge}`));
});

const KEEP_OUT = { type: "keep-out", region: "Elm", turns: 2 };
const SUPPORT = { type: "support", region: "Crag", turn: 5, troops: 4 };

test.each([
  [KEEP_OUT, "Proposes that both keep out of Elm for 2 turns"],
  [{ type: "decline", terms: KEEP_OUT }, "Declines a proposal that both keep out of Elm for 2 turns"],
  [SUPPORT, "Asks for support at Crag on turn 5, with at least 4 troops"],
  [{ type: "accept", terms: SUPPORT }, "Accepts a request for support at Crag on turn 5, with at least 4 troops"],
  [{ type: "open-maps" }, "Proposes open maps"],
  [{ type: "close-maps" }, "Ends open maps when this turn ends"],
])("a letter's %j is worded", (enclosure, text) => {
  expect(words(enclosed(enclosure))).toBe(text);
});
