import { describe, expect, test } from "vitest";
import { rosters } from "../../src/agents/registry.ts";
import { playersCalled } from "../../src/discord/interactions/readings.ts";
import { parseReaders } from "../../src/discord/letters/reader-lists.ts";
import { parseSetup, revised } from "../../src/discord/terms/setup.ts";
import { playerName } from "../../src/discord/text/who.ts";
import { territory } from "../../src/games/territory/game.ts";
import { headerOf } from "../../src/match/views.ts";
import { dealFor } from "../../src/players/casting.ts";
import { newRivalry, rivalryAfter } from "../../src/ratings/rivalry.ts";
import { nameShown } from "../../src/render/played.ts";
import { DAY } from "../../src/time/units.ts";
import { table } from "./table.ts";

const { levels, cast } = rosters.territory;
const ALDOUS = { id: "aldous", name: "Sir Aldous" };
const EASY = { blue: "easy", green: "easy", yellow: "easy" };

/** Sir Aldous is Yellow. */
function begun(seats = EASY, people = ["ann"]) {
  const it = table(people, { levels: seats });
  it.run({ type: "start", by: people[0], deal: () => new Map([["yellow", ALDOUS]]) });
  return it;
}

describe("characters", () => {
  const seatsOf = (agents) => agents.map((agent, at) => ({ id: `s${at}`, ...(agent && { computer: { agent } }) }));
  const dealt = (seed, agents, known = [], earlier = undefined) =>
    [...dealFor(known, earlier)({ game: "territory", seed, seats: seatsOf(agents) })].map(([seat, { id }]) => [
      seat,
      id,
    ]);

  test("each computer that talks is someone else, and no other seat is anyone", () => {
    const eight = dealt("a", Array(8).fill("hard"), ["aldous"]);
    expect(new Set(eight.map(([, id]) => id)).size).toBe(8);
    expect(dealt("a", [undefined, "scripted", "llm", "caretaker", "easy"]).map(([seat]) => seat)).toEqual(["s4"]);
  });

  test("someone who knows three of the cast meets them in about half the seats", () => {
    const known = cast.slice(0, 3).map(({ id }) => id);
    const all = Array.from({ length: 200 }, (_, seed) => dealt(`${seed}`, ["easy", "easy", "easy"], known)).flat();
    expect(all.filter(([, id]) => known.includes(id)).length / all.length).toBeCloseTo(0.5, 1);
    expect(new Set(all.map(([, id]) => id)).size).toBe(cast.length);
  });

  test("a rematch keeps them in their seats, and moves one whose seat a person has taken", () => {
    const seats = ["aldous", "gudrun"].map((id, at) => ({ id: `s${at}`, computer: { character: { id } } }));
    expect(Object.fromEntries(dealt("b", [undefined, "easy", "easy"], [], { seats }))).toEqual({
      s1: "gudrun",
      s2: "aldous",
    });
  });

  test.each(["aldous", "Sir  Aldous", "ALDOUS!", "@aldous", "🤖 Sir Aldous"])("“%s” is his seat", (typed) => {
    const { lists } = parseReaders(headerOf(begun().match, territory), "red", `${typed}, blue`);
    expect(lists.map(({ players, doubt }) => [players.map(({ seat }) => seat), doubt])).toEqual([
      [["blue", "yellow"], undefined],
    ]);
  });

  test("deleting one's data takes a character's opinion of the seat, and nothing else that it remembers", () => {
    const it = begun(EASY, ["ann", "ben"]);
    it.seat("yellow").computer.memory = { trust: { red: -3, blue: 1 }, met: { red: true }, feud: { with: "green" } };
    it.run({ type: "forget", personId: "ann", forgetSeat: rosters.territory.forget });
    expect(it.seat("yellow").computer.memory).toEqual({ trust: { blue: 1 }, met: {}, feud: { with: "green" } });
  });

  const { forget: forgetSeat } = rosters.territory;
  const takes = (id) => ({ type: "take-seat", person: { id, name: id }, forgetSeat });

  test("a substitute is a stranger to a character, and keeps their standing when the leaver deletes their data", () => {
    const it = begun(EASY, ["ann", "ben"]);
    const aldous = () => it.seat("yellow").computer;
    const ofBen = { trust: { blue: 1 }, met: { blue: true }, silent: ["blue"], offered: [], unanswered: {} };
    const ofBoth = {
      trust: { red: -5, blue: 1 },
      met: { red: true, blue: true },
      silent: ["red", "blue"],
      offered: [{ to: "red", turn: 1 }],
      unanswered: { red: 3 },
      stoodUp: { peace: { red: 1 }, trade: { red: 1 } },
      feud: { with: "red" },
    };
    aldous().memory = structuredClone(ofBoth);
    it.run({ type: "leave", by: "ann" });
    it.run(takes("ann"));
    expect(aldous().memory).toEqual(ofBoth);

    it.run({ type: "leave", by: "ann" });
    const begunBefore = { ...aldous(), seat: "yellow", actions: [] };
    it.run(takes("eve"));
    it.run({ type: "moves", turn: 1, moves: [begunBefore] });
    expect(aldous().memory).toEqual({ ...ofBen, stoodUp: { peace: {}, trade: {} } });
    expect(aldous().asked).toBeGreaterThan(aldous().answered);

    aldous().memory = { trust: { red: 2 }, met: { red: true } };
    it.run({ type: "forget", personId: "ann", forgetSeat });
    expect(aldous().memory).toEqual({ trust: { red: 2 }, met: { red: true } });
    it.run({ type: "forget", personId: "eve", forgetSeat });
    expect(aldous().memory).toEqual({ trust: {}, met: {} });
  });

  test("a namesake makes it a question, and no nickname wears a computer's mark", () => {
    const match = headerOf(begun(EASY, ["ann", "Sir Aldous"]).match, territory);
    expect(playersCalled(match, "sir aldous").map(({ player }) => player.seat)).toEqual(["blue", "yellow"]);
    expect(playerName(match.players[3])).toBe("🤖 Sir Aldous");
    for (const name of ["🤖 Sir Aldous", ":Robot: Sir Aldous", ":ro\u0007bot: Sir Aldous"])
      expect(playerName({ kind: "person", name })).toBe("(robot) Sir Aldous");
    expect(nameShown(match.players[3])).toBe("Sir Aldous (computer)");
    expect(nameShown({ kind: "person", name: "Sir Aldous (computer)" })).toBe("Person: Sir Aldous (computer)");
  });
});

describe("levels", () => {
  const read = (text, more) => {
    const setup = parseSetup({ levels: text, ...more }, 0);
    return setup.ok ? setup.value.terms.levels : setup.reason;
  };

  test.each([
    "green easy, yellow hard",
    " Yellow: HARD;green=easy. ",
    "easy green and hard yellow",
    "easy, hard",
    "🟢 green is easy，yellow hard, yellow hard",
  ])("“%s” is read", (text) => {
    expect(Object.entries(read(text))).toEqual([
      ["green", "easy"],
      ["yellow", "hard"],
    ]);
  });

  test.each([
    ["blue hrad", /“hrad” is not a level \(easy/],
    ["blue not hard", /“not”/],
    ["purple hard", /“purple”.*seat of this match \(red/],
    ["hard", /yellow hard.*bots/],
    ["easy easy easy easy", /room for only 3/],
    ["blue easy, blue hard", /blue two levels/],
    ["blue easy, green", /green no level/],
    ["blue easy hard", /which seat is to be hard/],
    ["?", /“\?” is not a level/],
  ])("“%s” is refused with the cause", (text, cause) => expect(read(text)).toMatch(cause));

  test("The Conquest has none, and a smaller table forgets those of the seats that go", () => {
    expect(read("easy, hard", { game: "conquest" })).toMatch(/all of one kind/);
    const { game, ...lobby } = parseSetup({ levels: "blue and yellow hard" }, 0).value;
    expect(revised({ ...lobby, game: game.id }, { players: "3" }, 0, {}).value.terms.levels).toEqual({ blue: "hard" });
  });

  test("with no choice the level is the gentlest that suits anyone seated, until the start settles it", () => {
    const it = table([], { suited: true, levels: { yellow: "expert" } });
    const join = (id, level, more) =>
      it.run({
        type: "join",
        person: { id, name: id, suits: { territory: { level, rank: levels.indexOf(level) } }, ...more },
      });
    const filler = () => headerOf(it.match, territory).filler;
    it.match.hostId = "ann";
    join("ann", "hard");
    join("ben", "easy");
    expect(filler()).toBe("easy");
    it.run({ type: "leave", by: "ben" });
    join("cat", "easy", { program: { tokenHash: "h" } });
    expect(filler()).toBe("hard");
    it.run({ type: "start", by: "ann" });
    expect(it.match.seats.map(({ computer }) => computer?.agent)).toEqual([undefined, undefined, "hard", "expert"]);
    expect([filler(), it.seat("red").person.suits]).toEqual(["hard", undefined]);
  });

  test("a host's or a server's choice is never suited", () => {
    const suited = (...given) => parseSetup(given[0], 0, given[1]).value.terms.suited;
    expect([suited({}), suited({}, { bots: "god" })]).toEqual([true, true]);
    expect([suited({ bots: "normal" }), suited({}, { bots: "normal" }), suited({ game: "conquest" })]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
  });
});

describe("a person's record", () => {
  /** Plays on, and notes the log. */
  function play(it, turns, people = ["ann"]) {
    for (let turn = 0; turn < turns; turn++) {
      it.ready(...people);
      const was = it.match.turn;
      while (it.match.turn === was)
        it.history = [...(it.history ?? []), ...it.pass(DAY / 2).flatMap(({ entry }) => entry ?? [])];
    }
    return it;
  }

  /** As if the match ended now. */
  function recorded(
    { match, history = [] },
    winners,
    { who = "ann", before = newRivalry("easy"), betrayals = [], phase = "finished" } = {},
  ) {
    const state = { ...match.state, ending: { winners }, diplomacy: { betrayals } };
    return rivalryAfter(
      { match: { ...match, phase, state }, game: territory, history, levels },
      match.holders[who],
      before,
    );
  }

  test("a win suggests the level above the weakest rival, and never a lower one", () => {
    const it = play(begun({ blue: "expert", green: "hard", yellow: "normal" }), 1);
    expect(recorded(it, ["red"])).toMatchObject({ levels: { normal: { played: 1, won: 1 } }, next: "hard" });
    expect(recorded(it, ["red"], { before: newRivalry("expert") }).next).toBe("expert");
    expect(recorded(play(begun({ yellow: "expert" }), 1), ["red"])).toMatchObject({
      levels: { scripted: { won: 1 } },
      next: "easy",
    });
  });

  test("a teammate is no rival, and its team's win is the person's", () => {
    const it = play(begun({ blue: "expert", green: "easy", yellow: "expert" }), 1);
    it.match.options = { fog: "standard", teams: "2v2" };
    expect(recorded(it, ["red", "green"])).toMatchObject({ levels: { expert: { played: 1, won: 1 } }, next: "expert" });
  });

  test("three losses to computers suggest the level below, and a draw or a friend's win is not one", () => {
    const it = play(begun(EASY, ["ann", "ben"]), 1, ["ann", "ben"]);
    let before = newRivalry("normal");
    const suggested = [["yellow"], [], ["blue"], ["green"], ["yellow"]].map((winners) => {
      before = recorded(it, winners, { before });
      return before.next;
    });
    expect(suggested).toEqual(["normal", "normal", "normal", "normal", "casual"]);
    expect(before.levels).toEqual({ easy: { played: 5, won: 0 } });
    expect(before.acquaintances).toEqual({ aldous: { matches: 5, won: 0, lost: 2, betrayed: 0, wronged: 0 } });
    expect(recorded(it, ["red"], { before, phase: "cancelled" })).toEqual(before);
  });

  test("leaving is a loss, a substitute has no result, and each answers only for their own turns", () => {
    const it = play(begun(EASY, ["ann", "ben"]), 1, ["ann", "ben"]);
    it.run({ type: "leave", by: "ann" });
    it.run({ type: "take-seat", person: { id: "cat", name: "cat" } });
    play(it, 2, ["cat", "ben"]);
    const deeds = (who, turn, by = "red", victim = "yellow") =>
      recorded(it, ["red"], { who, betrayals: [{ by, victim, turn }] });
    expect(deeds("ann", 1)).toMatchObject({ levels: { easy: { played: 1, won: 0 } }, losses: 1 });
    expect(deeds("cat", 1).levels).toEqual({});
    const blamed = (who) => [1, 2, 3].map((turn) => deeds(who, turn).acquaintances.aldous.betrayed);
    expect([blamed("ann"), blamed("cat")]).toEqual([
      [1, 0, 0],
      [0, 0, 1],
    ]);
    expect(["ann", "cat"].map((who) => deeds(who, 2, "yellow", "red").acquaintances.aldous.wronged)).toEqual([0, 1]);
  });

  test("a caretaker's betrayal is not the person's, nor a win that it mostly played", () => {
    const it = play(begun(EASY, ["ann", "ben"]), 1, ["ann", "ben"]);
    it.run({ type: "away", by: "ann", away: true });
    expect(recorded(play(it, 1, ["ben"]), ["red"]).levels).toEqual({ easy: { played: 1, won: 1 } });
    const record = recorded(play(it, 1, ["ben"]), ["red"], { betrayals: [{ by: "red", victim: "yellow", turn: 2 }] });
    expect([record.levels, record.acquaintances.aldous.betrayed]).toEqual([{}, 0]);
  });
});
