import { expect, test } from "vitest";
import { easyPlayer } from "../../../src/agents/territory/diplomacy/players.ts";
import { randomPlayer } from "../../../src/agents/territory/random.ts";
import { scriptedPlayer } from "../../../src/agents/territory/scripted.ts";
import { playMatch } from "../../../src/arena/play.ts";
import { arenaReplay } from "../../../src/arena/save.ts";
import { betrayalsSuffered, changes, happenings, teamHappenings } from "../../../src/discord/territory/happenings.ts";
import { previewSections } from "../../../src/discord/territory/orders/preview.ts";
import { dispatch } from "../../../src/discord/territory/recap/dispatch.ts";
import { retrospect } from "../../../src/discord/territory/recap/finale.ts";
import { urgent } from "../../../src/discord/territory/urgent.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { ALL_COLOURS } from "../../../src/games/territory/rules.ts";
import { previewOf } from "../../../src/games/territory/views/preview.ts";
import { DEFAULT_TERMS, EXHIBITION_TERMS } from "../../../src/match/terms.ts";
import { relive } from "../../../src/replay/replay.ts";
import { CAMPAIGN_FINALE, CAMPAIGN_HEADLINES, CAMPAIGN_RECAP, CAMPAIGN_REPORT } from "./campaign-claims.ts";
import * as classic from "./claims.ts";
import { fickle } from "./fickle.ts";
import { namesEveryBattle, SHEET, REPORT as TEAM_REPORT, thirdPerson, URGENT } from "./team-claims.ts";

const { factsOf, judge, plain } = classic;
const HEADLINES = [...CAMPAIGN_HEADLINES, ...classic.HEADLINES];
const RECAP = [...CAMPAIGN_RECAP, ...classic.RECAP];
const FINALE = [...CAMPAIGN_FINALE, ...classic.FINALE];
const REPORT = [...CAMPAIGN_REPORT, ...TEAM_REPORT];

const MATCHES = Number(process.env.TRUTH_MATCHES ?? 33);

const idle = { name: "idle", decide: () => ({ actions: [] }) };

const TABLES = [
  Array(4).fill(fickle(scriptedPlayer, 0.3)),
  Array(4).fill(easyPlayer),
  [scriptedPlayer, scriptedPlayer, randomPlayer, randomPlayer].map((agent) => fickle(agent, 0.8)),
];

/** The first twelve matches of each 33 are the given game, and the last nine are campaigns. */
const SIZES = [
  ...Array(12).fill({}),
  { players: 2, length: 8 },
  { players: 3 },
  { teams: "2v2" },
  { players: 6, length: 12 },
  { teams: "2v2v2", length: 15 },
  { teams: "4v4", length: 15 },
  { players: 8, length: 50 },
  { teams: "2v2", length: 10 },
  { teams: "2v2v2v2", length: 15 },
  { teams: "3v3" },
  { players: 2 },
  { teams: "2v2" },
  ...[{}, {}, {}, { teams: "2v2" }, { teams: "2v2v2" }, { players: 6 }, { players: 5 }, {}, { teams: "3v3" }].map(
    (size) => ({ ...size, rules: "campaign" }),
  ),
];

/** By the rules' page: an acceptance makes a pact, and a betrayal between the two, a fall or a closing of maps ends it. */
function pactsIn(states, letters) {
  return letters
    .map((letter, order) => ({ ...letter, order }))
    .filter(({ enclosure }) => enclosure?.type === "accept")
    .map(({ from: to, to: from, turn, order, enclosure: { id, terms } }) => {
      const { rules, board } = states[0];
      const isClosing = (it, index) =>
        index > order &&
        it.enclosure?.type === "close-maps" &&
        (it.from === to ? it.to === from : it.from === from && it.to === to && it.turn > turn);
      const open = terms.type === "open-maps" ? (letters.find(isClosing)?.turn ?? rules.lastTurn) : undefined;
      const promised = Math.min(rules.lastTurn, open ?? terms.turn ?? turn + (terms.turns ?? 3));
      const isGone = ({ position }, who) => who && !position.owners.includes(ALL_COLOURS.indexOf(who));
      const isBreach = ({ event }) =>
        event.type === "betrayed" && [from, to].every((it) => [event.by, event.victim].includes(it));
      const ended = states.findIndex(
        (state, index) =>
          index >= turn && ([from, to, terms.target].some((who) => isGone(state, who)) || state.events.some(isBreach)),
      );
      const proposed = letters.find(
        (it) => it.from === from && it.to === to && it.enclosure?.id === id && !it.enclosure.terms,
      ).turn;
      return {
        from,
        to,
        terms,
        proposed,
        promised,
        region: board.findIndex(({ name }) => name === terms.region),
        first: terms.turn ?? turn + 1,
        last: ended < 0 ? promised : Math.min(promised, ended),
      };
    });
}

function play(number, table = TABLES[number % TABLES.length]) {
  const [seed, options] = [
    `truth ${number}`,
    { fog: number % 4 === 3 ? "deep" : "standard", ...SIZES[number % SIZES.length] },
  ];
  const [opening, turns] = [territory.setUp(options, seed), []];
  const onTurn = (before, after, talk) => turns.push({ before, after, talk });
  const agents = territory.seats(options).map((_, seat) => table[seat % table.length]);
  playMatch(territory, options, seed, agents, { budget: 10, opening, onTurn });
  const replay = arenaReplay({ game: territory, options }, seed, {
    seed,
    agents: territory.seats(options),
    opening,
    turns,
  });
  const states = [opening, ...turns.map(({ after }) => after)];
  const letters = replay.letters.map((letter) => ({ ...letter, arrives: letter.turn + 1 }));
  return { replay, turns, states, letters, pacts: pactsIn(states, letters) };
}

const matches = Array.from({ length: MATCHES }, (_, number) => play(number));
const headerOf = ({ replay: { name, players, options } }, terms) => ({ name, players, options, terms });

/** Judges every line. A side's heading, a region and a letter are what the lines under them speak of. */
function audit(claims, facts, sections, found) {
  const { board } = facts.after;
  for (const { heading = "", lines } of sections) {
    const context = { heading, who: /<(\w+)>/.exec(plain(heading, board))?.[1] };
    const sentences = lines
      .filter((line) => !line.startsWith("> "))
      .flatMap((line) => (line.startsWith("-# ") ? plain(line, board).split(/(?<=\.) /) : plain(line, board)));
    for (const text of sentences) {
      const [, from, to, turn = facts.turn, target] =
        /^<(\w+)> to <(\w+)>(?: on turn (\d+))?(?:.* on <(\w+)>)?/.exec(text) ?? [];
      if (from) context.letter = { from, to, turn: Number(turn), target };
      const { claim, isTrue } = judge(claims, facts, text, context);
      found.made.add(claim);
      if (!isTrue) found.untrue.push(`${facts.match.replay.name}, turn ${facts.turn}: ${text}`);
      context.region = Number(/\[(\d+)\]/.exec(text)?.[1] ?? context.region);
    }
  }
}

/** Too rare to be sure of in so few matches. */
const RARE = ["^Too late", ", by supporting "];
const neverMade = (claims, { made }) =>
  claims.flatMap((claim) => (made.has(claim) || RARE.includes(claim[0].source) ? [] : claim[0].source));

test("every sentence of a recap, be it of a match or of an exhibition, is true", () => {
  const found = { made: new Set(), untrue: [] };
  // The only one who writes never moves, and so falls with a letter on its way.
  const fallenWriter = play(0, [...Array(3).fill(scriptedPlayer), fickle(idle, 1)]);
  const leaderPushedBack = play(5, [scriptedPlayer, randomPlayer]);
  for (const match of [...matches, fallenWriter, leaderPushedBack]) {
    const views = relive(territory, match.replay).value.map((state) => territory.openView(state));
    for (let turn = 1; turn < views.length; turn++) {
      const facts = factsOf(match, turn);
      const letters = match.letters.filter((letter) => letter.turn <= turn);
      const backstage = { letters, remarks: {}, earlier: () => views.slice(0, turn) };
      for (const { headline, sections, glances } of [
        dispatch(headerOf(match, DEFAULT_TERMS), territory.publicView(facts.after)),
        dispatch(headerOf(match, EXHIBITION_TERMS), territory.openView(facts.after), backstage),
      ]) {
        audit(RECAP, facts, sections, found);
        // The shorter ones only leave lines out. Each final score has lost the small print that its claim reads.
        if (glances) audit(RECAP, facts, glances[0].slice(0, facts.after.ending ? 1 : 2), found);
        // The last recap has the result in its place.
        if (!facts.after.ending) audit(HEADLINES, facts, [{ lines: [headline.replace(`Turn ${turn}: `, "")] }], found);
      }
    }
  }
  expect(found.untrue).toEqual([]);
  expect(neverMade([...RECAP, ...HEADLINES], found)).toEqual([]);
});

test("every sentence of a finale is true, also when a draw cut the match short", () => {
  const found = { made: new Set(), untrue: [] };
  for (const [number, match] of [...matches, play(0, [idle])].entries()) {
    const { replay } = match;
    const last = Math.min(1 + (number % 12), replay.turns.length - 1);
    const revealed = { betrayals: replay.revealed.betrayals.filter(({ turn }) => turn <= last) };
    for (const ended of [
      replay,
      { ...replay, turns: replay.turns.slice(0, last), drawn: true, winners: [], revealed },
    ]) {
      const { sections } = retrospect(headerOf(match, DEFAULT_TERMS), ended);
      audit(FINALE, factsOf(match, ended.turns.length), sections, found);
    }
  }
  expect(found.untrue).toEqual([]);
  expect(neverMade(FINALE, found)).toEqual([]);
});

/** Judges what one seat is told, and gives it as the patterns read it. */
function auditSeat(claims, facts, seat, lines, found) {
  const context = { seat };
  return lines
    .flatMap((line) => line.split("\n"))
    .map((line) => {
      const text = thirdPerson(plain(line, facts.after.board), seat);
      const { claim, isTrue } = judge(claims, facts, text, context);
      found.made.add(claim);
      if (!isTrue) found.untrue.push(`${facts.match.replay.name}, turn ${facts.turn}, to ${seat}: ${text}`);
      context.region = Number(/\[(\d+)\]/.exec(text)?.[1] ?? context.region);
      return text;
    });
}

test("a report tells all of its team's fighting, each deed as its doer's, and a sheet's word on teammates comes true", () => {
  const found = { made: new Set(), untrue: [] };
  for (const match of matches.filter(
    ({ states }) => states[0].rules.teams || states[0].rules.players !== 4 || states[0].rules.set === "campaign",
  )) {
    for (const [index, { before, after }] of match.turns.entries()) {
      const facts = factsOf(match, index + 1);
      for (const seat of territory.living(before)) {
        const [view, planning] = [territory.view(after, seat), territory.view(before, seat)];
        for (const report of [
          [...happenings(view), ...teamHappenings(view)],
          [...betrayalsSuffered(view), ...changes(view)],
        ]) {
          const told = report.filter((line) => /^(⚔|🛡|💥|👥|👣|↩|🧱|🕵|🗺|🗡|🤝.* to support |Your side)/u.test(line));
          expect(namesEveryBattle(facts, seat, auditSeat(REPORT, facts, seat, told, found))).toBe(true);
        }
        // What a sheet says of marches that wait on a trade is only as things stand.
        if (before.drafts.flat().some(({ type }) => type === "trade")) continue;
        const plans = previewSections(planning, previewOf(planning)).flatMap(({ lines }) => lines);
        auditSeat(
          SHEET,
          facts,
          seat,
          plans.filter((line) => /^👥|^⚔.*, with /u.test(line)),
          found,
        );
      }
    }
  }
  expect(found.untrue).toEqual([]);
  expect(neverMade([...REPORT, ...SHEET], found)).toEqual([]);
});

test("what leads a turn's message was really proposed to that seat, or is really at stake", () => {
  const found = { made: new Set(), untrue: [] };
  for (const match of matches) {
    for (const [index, { after }] of match.turns.entries()) {
      const facts = factsOf(match, index + 1);
      for (const seat of territory.living(after)) {
        const lines = urgent({ view: territory.view(after, seat), muted: [] });
        auditSeat([...URGENT, ...classic.STANDINGS], facts, seat, lines, found);
      }
    }
  }
  expect(found.untrue).toEqual([]);
  expect(neverMade(URGENT, found)).toEqual([]);
});
