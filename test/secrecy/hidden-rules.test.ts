import { expect, test } from "vitest";
import { guides } from "../../src/agents/guides.ts";
import { compose } from "../../src/discord/messages/compose.ts";
import { matchHelp } from "../../src/discord/messages/help.ts";
import { statusMessage } from "../../src/discord/messages/recap.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { RULES } from "../../src/games/conquest/rules.ts";
import { decide } from "../../src/match/decide.ts";
import { newMatch } from "../../src/match/seats/lobby.ts";
import { DEFAULT_TERMS } from "../../src/match/terms.ts";
import { publicMatchOf, snapshotOf } from "../../src/match/views.ts";

/** All that anyone is shown in five stages. While both teams hold nobody scores, so no result tells of a rule. */
async function shown(seed, rule, vote) {
  const options = conquest.schemas.options.parse({ teamSize: 4 });
  const place = { id: "0123456789ab", guildId: "8", channelId: "9", hostId: "p0", filler: "dumb", caretaker: "dumb" };
  let match = newMatch({ ...place, seed, options, terms: DEFAULT_TERMS }, conquest, 0);
  const lines = [];
  async function run(event) {
    const decided = decide(match, conquest, event, 0);
    if (!decided.ok) return lines.push(decided.reason);
    match = decided.value.match;
    for (const { envelope } of decided.value.effects) {
      if (envelope) lines.push(await compose(envelope.post, { letters: async () => [] }));
    }
  }
  const ids = match.seats.map((_, index) => `p${index}`);
  for (const id of ids) await run({ type: "join", person: { id, name: id } });
  const game = { ...conquest, setUp: (...given) => ({ ...conquest.setUp(...given), rules: Array(4).fill(rule) }) };
  const started = decide(match, game, { type: "start", by: "p0" }, 0).value;
  match = started.match;
  lines.push(started.effects.filter(({ envelope }) => envelope));
  for (let stage = 1; stage <= 5; stage++) {
    for (const by of [ids[0], ...ids]) await run({ type: "act", by, action: { vote } });
    for (const seat of match.seats) {
      const snapshot = snapshotOf(match, conquest, seat);
      const help = matchHelp(snapshot.match, seat.person.id, { ok: true, value: snapshot });
      lines.push(presenterOf(match).sheet(snapshot), help, guides.conquest.describe(snapshot.view));
    }
    lines.push(statusMessage(publicMatchOf(match, conquest)));
    await run({ type: "tick" });
  }
  return JSON.stringify(lines);
}

test.each(["a", "b", "c"])(
  "hidden rules change nothing that anyone is shown before a result does (seed %s)",
  async (seed) => {
    const under = async (vote) => new Set(await Promise.all(RULES.map((rule) => shown(seed, rule, vote)))).size;
    expect(await under("hold")).toBe(1);
    expect(await under("attack")).toBeGreaterThan(1);
  },
);
