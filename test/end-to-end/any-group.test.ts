import { afterAll, expect, test } from "vitest";
import { SECOND_TAP_MS } from "../../src/discord/interactions/second-tap.ts";
import { territory } from "../../src/games/territory/game.ts";
import { verify } from "../../src/replay/verify.ts";
import { openClub, textOf } from "../support/club.ts";
import { giveOrders, sent } from "./playing.ts";

const club = await openClub({ pictures: true });
afterAll(() => club.close());

const longNames = (count, mark) => Array.from({ length: count }, (_, place) => `${place}${mark}`.padEnd(32, mark));

test.each([
  { who: "eight people in a lobby that grew", names: longNames(8, "W"), options: { length: 10 } },
  { who: "two against two", names: longNames(4, "_*"), options: { teams: "2v2", length: 10 } },
])("$who play to the end, at one message a person and one recap a turn", { timeout: 240_000 }, async (run) => {
  const people = club.people(...run.names);
  const channel = await club.match(people, run.options);
  const personAt = (match, seat) => people.find(({ id }) => id === match.seats.find((it) => it.id === seat).person.id);

  for (let match = await club.record(channel); match.phase === "playing"; match = await club.record(channel)) {
    const living = territory.living(match.state).map((seat) => personAt(match, seat));
    const dms = living.map((person) => club.last(person.dm));
    for (const dm of dms) {
      expect(dm.content).toContain(`Turn ${match.turn} of 10`);
      expect(dm.attachments[0].description).toBeTruthy();
    }
    if (match.turn === 3) await club.restart();
    await club.pass(SECOND_TAP_MS);
    const before = sent(club);
    for (const person of living) await giveOrders(club, channel, person, person.dm);
    for (const [index, person] of living.entries()) await person.press(dms[index], "Ready");
    await club.quiet();
    const over = (await club.record(channel)).phase === "finished";
    expect(sent(club) - before).toBe(over ? people.length + 3 : living.length + 1);
  }

  const match = await club.record(channel);
  expect(match.seats).toHaveLength(people.length);
  const winners = territory.winners(match.state).map((seat) => personAt(match, seat).id);
  if (run.options.teams) expect(winners).toHaveLength(2);
  expect(textOf(club.posts(channel).at(-2))).toContain(match.seed);
  expect(verify((await club.bot.service.read.replay(match.id)).value).ok).toBe(true);
  const rated = await club.bot.store.ladders.standings({ guildId: match.guildId, game: "territory" });
  const ours = rated.filter(({ id }) => people.some((person) => person.id === id));
  expect(ours).toHaveLength(people.length);
  expect(ours.flatMap(({ id, wins }) => (wins > 0 ? id : [])).sort()).toEqual(winners.sort());
});
