import fc from "fast-check";
import { expect, test } from "vitest";
import { changeLines } from "../../src/discord/terms/changes.ts";
import { tapsOf } from "../../src/discord/terms/panel.ts";
import { makeSetup, parseSetup, revised } from "../../src/discord/terms/setup.ts";
import { EVERY_TERM, lobbyTerms } from "../../src/discord/terms/table.ts";
import { GAMES, gameNamed } from "../../src/games/registry.ts";
import { isSameSetup } from "../../src/match/lobby/notices.ts";

const ZONE = { zone: "Europe/Paris" };
const stored = ({ value: { game, options, terms, filler } }) => ({ game: game.id, options, terms, filler });

test("Settings has every option of /match new but the thread, and the pace, which is a length of turn", () => {
  const offered = GAMES.flatMap((game) => Object.keys(lobbyTerms(game)));
  expect(Object.keys(EVERY_TERM).filter((name) => !offered.includes(name))).toEqual(["pace", "thread"]);
});

test.each(GAMES)("each value that $title offers by a tap is then its term's", (game) => {
  const lobby = stored(parseSetup({ game: game.id }, 0));
  for (const [name, term] of Object.entries(lobbyTerms(game))) {
    for (const value of tapsOf(term)) {
      const after = stored(revised(lobby, { [name]: value }, 0, ZONE));
      if (isSameSetup(lobby, after)) continue;
      expect([name, makeSetup(after)[name]]).toEqual([name, value]);
    }
  }
});

test("after any taps, a setup is read back from its options as it was, and every change has a line", () => {
  const taps = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 5, maxLength: 25 });
  fc.assert(
    fc.property(taps, (picks) => {
      let lobby = stored(parseSetup({}, 0));
      for (const [which, pick] of picks) {
        const terms = Object.entries(lobbyTerms(gameNamed(lobby.game)));
        const [name, term] = terms[which % terms.length];
        const values = [...tapsOf(term), undefined];
        const next = revised(lobby, { [name]: values[pick % values.length] }, 0, ZONE);
        if (!next.ok) continue;
        const after = stored(next);
        expect(stored(parseSetup(makeSetup(after), 0, ZONE))).toEqual(after);
        expect(changeLines(lobby, after).length === 0).toBe(isSameSetup(lobby, after));
        lobby = after;
      }
    }),
    { seed: 14, numRuns: 150 },
  );
});

test.each([
  [{ teams: "2v2", length: "10" }, { players: "6" }, { players: "6", length: "10" }],
  [{ players: "6" }, { teams: "2v2" }, { teams: "2v2" }],
  [{ teams: "3v3" }, { players: "6" }, { players: "6", teams: "3v3" }],
  [{ length: "10" }, { length: "25" }, {}],
  [{ game: "conquest", team: "4", bots: "god", length: "10" }, {}, { game: "conquest", team: "4", bots: "god" }],
  [{ game: "conquest", team: "4", bots: "god" }, { players: "6" }, { players: "6" }],
  [{ game: "conquest" }, { bots: "hard" }, { bots: "hard" }],
  [
    { team: "4", "open-letters": "true" },
    { game: "conquest", preset: "classic" },
    { game: "conquest", preset: "classic" },
  ],
  [{ "open-letters": "true" }, { press: "none" }, { press: "none" }],
  [{ press: "none" }, { "open-letters": "true" }, { "open-letters": "true" }],
])("under the defaults %j, typing %j comes to %j", (defaults, typed, terms) => {
  expect(makeSetup(stored(parseSetup(typed, 0, defaults)))).toEqual({ game: "territory", ...terms });
});
