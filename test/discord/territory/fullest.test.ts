import { expect, test } from "vitest";
import { randomPlayer } from "../../../src/agents/territory/random.ts";
import { playMatch } from "../../../src/arena/play.ts";
import { arenaReplay } from "../../../src/arena/save.ts";
import { finaleMessage } from "../../../src/discord/messages/finale.ts";
import { recapMessage, statusMessage, storyMessage } from "../../../src/discord/messages/recap.ts";
import { turnMessage } from "../../../src/discord/messages/turn-message.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { ALL_COLOURS } from "../../../src/games/territory/rules.ts";
import { decide } from "../../../src/match/decide.ts";
import { PROCLAMATION_LENGTH } from "../../../src/match/limits.ts";
import { newMatch } from "../../../src/match/seats/lobby.ts";
import { DEFAULT_TERMS, EXHIBITION_TERMS } from "../../../src/match/terms.ts";
import { publicMatchOf } from "../../../src/match/views.ts";
import { embed } from "../../../src/playground/stand-in/rules/embeds.ts";
import { checkMessage } from "../../../src/playground/stand-in/rules/messages.ts";
import { fickle } from "./fickle.ts";
import { wordsOf } from "./shows.ts";

// A campaign of eight, with the longest names, in which more happens than any turn could hold.

const [seed, options] = ["fullest", { fog: "standard", players: 8, length: 50, rules: "campaign" }];
const name = "*".repeat(32);
const othersThan = (colour) => ALL_COLOURS.filter((other) => other !== colour);
const wrongs = ALL_COLOURS.flatMap((by) => othersThan(by).map((victim) => ({ by, victim, region: 0, how: "lure" })));
const count = (text, part) => text.split(part).length - 1;

function fitting(message) {
  const { content, embeds, rows } = message;
  checkMessage({ content, embeds: embed.array().parse(embeds), components: rows, attachments: [] });
  return wordsOf(message);
}

const place = { id: "m", guildId: "g", channelId: "c", hostId: "1", filler: "normal" };
const lobby = newMatch({ ...place, seed, options, terms: EXHIBITION_TERMS }, territory, 0);
const record = decide(lobby, territory, { type: "start", by: "1" }, 0).value.match;
const { board } = record.state;

/** Every region changes hands, and all who are not its old or new owner support one of the two. */
const fights = board.flatMap((_, region) => {
  const to = ALL_COLOURS[region % 8];
  const from = othersThan(to)[Math.floor(region / 8)];
  const backers = othersThan(to)
    .filter((colour) => colour !== from)
    .map((colour, index) => ({ colour, ally: index % 2 ? from : to, troops: 10, lost: 10 }));
  const army = (owner) => ({
    owner,
    troops: 99,
    roll: 100,
    lost: 50,
    backers: backers.filter(({ ally }) => ally === owner),
  });
  return [
    { type: "battle", region, winner: to, sides: [army(from), army(to)], walls: 2, opened: true },
    { type: "contested", region, from, to, backers },
    ...backers.map((backer) => ({ type: "supported", ...backer, from: 0, to: region, fought: true })),
  ];
});
const events = [
  ...fights,
  ...wrongs.map((wrong) => ({ type: "betrayed", ...wrong })),
  ...wrongs.map(({ by, victim, ...rest }) => ({ type: "denounced", by: victim, traitor: by, ...rest })),
];

const header = (terms, player, view) => ({
  ...publicMatchOf(record, territory),
  terms,
  turn: 49,
  players: ALL_COLOURS.map((seat) => ({ seat, out: false, ...player })),
  view: { ...view, turn: 49, battles: board.length },
});
const peopled = header(
  DEFAULT_TERMS,
  { kind: "person", name, personId: "1", caretaker: true, offered: true },
  { ...territory.publicView(record.state), events: events.filter(({ type }) => /contested|denounced/.test(type)) },
);

test("its recap and status fit, with every capture, supporter and proclamation", () => {
  const proclamations = ALL_COLOURS.map((from) => ({ from, text: "*".repeat(PROCLAMATION_LENGTH) }));
  const recap = fitting(recapMessage({ match: { ...peopled, proclamations }, mentions: [] }));
  for (const text of [recap, fitting(statusMessage(peopled))]) {
    expect([count(text, "in support of"), count(text, "📜")]).toEqual([8, 8]);
    for (const region of board) expect(text).toContain(`**${region.name}**`);
  }
  expect(count(recap, "proclaims")).toBe(8);
});

test("its exhibition's full story fits with every reason, and its recap with every standing", () => {
  const open = territory.openView(record.state);
  const match = header(EXHIBITION_TERMS, { kind: "computer", name: "llm", model: name }, { ...open, events });
  const remarks = Object.fromEntries(ALL_COLOURS.map((colour) => [colour, { reason: `¶${"*".repeat(199)}` }]));
  const backstage = { letters: [], remarks, earlier: () => Array(48).fill(open) };
  expect(count(fitting(storyMessage(match, backstage)), "¶")).toBe(8);
  expect(count(fitting(recapMessage({ match, mentions: [] }, backstage)), " VP")).toBe(8);
});

test("a player's report is paged, and no battle is cut", () => {
  const own = events.filter(({ type, colour, victim }) => type === "battle" || colour === "red" || victim === "red");
  const view = { ...territory.view(record.state, "red"), turn: 49, events: own };
  const snapshot = { match: peopled, seat: "red", view, out: false, ready: false, muted: [] };
  const pages = new Set(Array.from({ length: 10 }, (_, page) => fitting(turnMessage(snapshot, [], page))));
  const text = [...pages].join("\n");
  expect([count(text, "opened the gates"), count(text, "Betrayed!")]).toEqual([board.length, 7]);
});

test("its finale fits, though every seat changed hands each turn", () => {
  const [opening, turns] = [territory.setUp(options, seed), []];
  const onTurn = (before, after, talk) => turns.push({ before, after, talk });
  playMatch(territory, options, seed, Array(8).fill(fickle(randomPlayer, 0)), { opening, onTurn });
  const replay = arenaReplay({ game: territory, options }, seed, { seed, agents: ALL_COLOURS, opening, turns });
  replay.players = ALL_COLOURS.map((seat) => ({ seat, kind: "person", name, held: [[10, 50]] }));
  for (const played of replay.turns.filter(({ turn }) => turn % 2))
    played.remarks = Object.fromEntries(ALL_COLOURS.map((seat) => [seat, {}]));
  replay.revealed.betrayals = wrongs.map((wrong) => ({ ...wrong, turn: 1, denounced: true }));
  const match = { ...replay, id: "m", turn: turns.length, terms: DEFAULT_TERMS };
  const text = fitting(finaleMessage(match, { ok: true, value: replay }));
  expect(text).toContain("Who gave the most support");
  expect([count(text, "did not make it"), text.match(/ supported .* in \d+ battle/g).length]).toEqual([8, 3]);
});
