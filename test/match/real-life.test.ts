import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { presenterOf } from "../../src/discord/presenters.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { territory } from "../../src/games/territory/game.ts";
import { wakeAt } from "../../src/match/clock/tick.ts";
import { decide } from "../../src/match/decide.ts";
import { isLive, matchSchema } from "../../src/match/match.ts";
import { newMatch } from "../../src/match/seats/lobby.ts";
import { thinkers } from "../../src/match/turn.ts";
import { DAY, HOUR, MINUTE } from "../../src/time/units.ts";
import { passes } from "./table.ts";

const SCHEDULES = [
  undefined,
  { zone: "Europe/Berlin", time: 20 * 60, skip: [6, 7] },
  { zone: "America/New_York", quiet: { from: 23 * 60, to: 7 * 60 } },
];
const MOTIONS = ["extend", "extend", "pause", "pause", "resume", "draw", "cancel", "resolve"];

/** One match from its lobby to the deletion of its letters, with people of every degree of reliability. */
function live(seed) {
  const random = seedrandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const game = random() < 0.7 ? territory : conquest;
  const { value: options } = presenterOf({ game: game.id }).parseOptions(
    game === conquest ? { team: "2", stages: "12" } : {},
  );
  const schedule = pick(SCHEDULES);
  const turnMs = schedule?.time ? DAY : pick([MINUTE, HOUR, DAY]);
  const terms = { turnMs, fixed: random() < 0.2, press: "live", schedule };
  const people = ["a", "b", "c", "d", "e", "f"].map((id) => ({ id, name: id, gone: false, flighty: random() ** 2 }));
  const place = { id: seed, guildId: "g", channelId: "channel", hostId: "a", filler: "scripted" };
  let now = Date.UTC(2027, 2, 1) + Math.floor(random() * 365 * DAY);
  let match = newMatch({ ...place, seed, options, terms }, game, now);
  const told = [];
  const resolved = [];
  const seatsSeen = {};

  function run(event) {
    const result = decide(match, game, event, now);
    if (!result.ok) return;
    match = result.value.match;
    for (const { entry, envelope } of result.value.effects) {
      if (entry?.type === "turn") resolved.push(entry.turn);
      if (envelope?.to.kind === "channel")
        told.push(envelope.post.news?.type ?? `${envelope.post.type} ${envelope.post.match.phase}`);
      if (envelope?.post.brief)
        seatsSeen[envelope.to.id] = new Set(seatsSeen[envelope.to.id]).add(envelope.post.brief.seat);
    }
  }

  function behave(person) {
    const { id: by, flighty } = person;
    if (random() < (person.gone ? 0.04 : flighty * 0.4)) person.gone = !person.gone;
    if (person.gone) return;
    const seated = match.seats.some((seat) => seat.person?.id === by);
    if (!seated)
      return (
        match.seats.some(({ offered }) => offered) &&
        random() < 0.1 &&
        run({ type: "take-seat", person: { id: by, name: by } })
      );
    const whim = random();
    if (whim < 0.015) run({ type: "leave", by });
    else if (whim < 0.018) run({ type: "forget", personId: by });
    else if (whim < 0.05) run({ type: "away", by, away: true });
    else if (whim < 0.08) run({ type: "dms", personId: by, closed: random() < 0.7 });
    else if (whim < 0.2) run({ type: "vote", by, motion: pick(MOTIONS), yes: random() < 0.9 });
    else if (whim < 0.21)
      run({
        type: "moderate",
        by: pick([by, "mod"]),
        guildId: "g",
        motion: pick([...MOTIONS, `replace:${pick(match.seats).id}`]),
      });
    else run({ type: "ready", by, ready: true, turn: match.turn });
  }

  for (const { id } of people.slice(0, 1 + Math.floor(random() * 4))) run({ type: "join", person: { id, name: id } });
  if (random() < 0.97) run({ type: "start", by: "a" });
  for (let step = 0; step < 1000; step++) {
    if (match.phase === "playing") for (const person of people) behave(person);
    if (thinkers(match, game).length > 0) run(passes(match, game));
    const at = wakeAt(match, game);
    if (at === undefined) break;
    now = Math.max(now, at);
    run({ type: "tick" });
  }
  return { match, game, told, resolved, seatsSeen };
}

test("of 1,000 matches among people who vanish, return, quit, vote and close their DMs, none is stuck", () => {
  const everTold = new Set();
  for (let number = 0; number < 1000; number++) {
    const { match, game, told, resolved, seatsSeen } = live(`life-${number}`);
    const outcome = { number, live: isLive(match), waiting: wakeAt(match, game), last: told.at(-1) };
    const last = match.phase === "finished" ? "finale finished" : "cancelled";
    expect(outcome).toEqual({ number, live: false, waiting: undefined, last });
    expect(resolved).toEqual(resolved.map((_, index) => index + 1));
    expect(Object.values(seatsSeen).filter((seats) => seats.size > 1)).toEqual([]);
    matchSchema.parse(match);
    for (const what of told) everTold.add(what);
  }
  const everything = [
    "left",
    "seated",
    "replaced",
    "ruling",
    "proposed",
    "pause-over",
    "awake",
    "asleep",
    "dms-closed",
  ];
  expect([...everTold]).toEqual(expect.arrayContaining([...everything, "cancelled", "recap finished"]));
});
