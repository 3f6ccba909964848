import { MINUTE } from "../../../src/time/units.ts";
import { MODERATOR } from "../people.ts";
import { CHANNEL } from "../screens.ts";
import { dated, isSameSecond, timesIn } from "../times.ts";
import { future, SHORT_GAP } from "../world.ts";
import { awaitedIn, readying } from "./readiness.ts";

const once = (make) => {
  let made = null;
  return () => {
    made ??= [make()];
    return made[0];
  };
};

/** Every time on every screen is when that thing then happens. */
export const shownTimes =
  ({ world, fault, meet }) =>
  (seen) => {
    if (!seen.isOn) return;
    const { status, seats, next } = seen;
    const extension = { type: "moderate", by: MODERATOR, guildId: "guild", motion: "extend" };
    const early = once(() => future(world, readying(world, awaitedIn(seats))).ends);
    const extended = once(() => future(world, [extension])?.ends);
    const isTrue = {
      ends: (time) => [time, next.ends],
      resumes: (time) => [Math.max(time, world.now), next.resumes],
      closes: (time) => [time, next.closes],
      early: (time) => [Math.max(time, world.now), early()],
      extended: (time) => [time, extended()],
      hour: (time) => [time, minuteIn("Europe/Berlin", time) === 20 * 60 ? time : undefined],
      unexplained: (time) => [time, undefined],
    };
    const screens = Object.entries(seats).flatMap(([name, own]) =>
      Object.entries(own).map(([command, text]) => [`${name}'s /${command}`, text]),
    );
    for (const [where, text] of [["/match status", status], ...screens]) {
      for (const { meaning, time, words } of timesIn(text)) {
        const [shown, real] = isTrue[meaning](time);
        meet(`time: ${meaning}`);
        // A turn that is over before the answer can be read is judged by `waiting`.
        if (isSameSecond(shown, real) || next.ends === world.now) continue;
        fault(`shown time: ${meaning}`, `${where} has “${words.trim()}” ${dated(time)}, but it is ${dated(real)}`);
      }
    }
  };

/** The deadline that the channel and each player were last sent is the real one, but for what the docs except. */
export function toldTimes({ world, fault, meet }) {
  const told = new Map();
  let jumpedTo = 0;
  return ({ step, sent, isOn, turn, players, unreachable, next }, before) => {
    if (!isOn) return;
    const isShortGap = step.kind === "gap" && step.ms <= SHORT_GAP;
    if (isShortGap) jumpedTo = next.ends;
    // Nobody is woken to hear of a short gap, or that a sleeping match will close later.
    for (const last of step.kind === "gap" ? told.values() : [])
      if (isShortGap || last.meaning === "closes") last.slack += step.ms;
    for (const { to, text, lost, turn } of sent) {
      const time = timesIn(text).find(({ meaning }) => ["ends", "resumes", "closes"].includes(meaning));
      if (time) told.set(to, { ...time, turn, lost, slack: 0 });
    }
    // After a long gap the bot has yet to wake, and when the turn ends now, the next one's message is the notice.
    if (next.ends === world.now || world.fork().wake(world.now) || players.length === 0) return;
    if (step.kind === "gap" && !isShortGap && sent.length === 0 && !world.match.halt) return;
    const hasMoved = turn === before.turn && next.ends !== before.next.ends;
    for (const to of [CHANNEL, ...players]) {
      const last = told.get(to);
      const isReachable = !last?.lost && !unreachable.includes(to);
      if (!isReachable) told.set(to, { lost: true });
      if (!isReachable) continue;
      const real = last?.turn === turn ? next[last.meaning] : undefined;
      if (hasMoved) meet(`moved by ${step.kind}`);
      if (real > last?.time - 1000 && real < last.time + last.slack + 1000) continue;
      // A short gap that pushes a deadline past quiet hours is told by the time at which it stood.
      if (last?.slack > 0 && real === jumpedTo && world.now < last.time) continue;
      if (world.match.terms.turnMs <= MINUTE && isWatched(world, last, real)) continue;
      fault(
        "told time",
        `after ${step.kind}, ${to} was last told “${last?.meaning}” ${dated(last?.time)}, but it is ${dated(real)}`,
      );
      told.set(to, { lost: true });
    }
  };
}

/** With turns of a minute or less, no message says that readiness has brought the end forward or put it back. */
function isWatched(world, last, real) {
  const someoneIsAway = world.match.seats.some(({ person, computer }) => person && computer);
  last.watched ||= someoneIsAway;
  return last.meaning === "ends" && last.watched && real !== undefined;
}

const CLOCKS = {};
function minuteIn(zone, time) {
  CLOCKS[zone] ??= new Intl.DateTimeFormat("en-GB", { timeZone: zone, timeStyle: "short", hourCycle: "h23" });
  const [hour, minute] = CLOCKS[zone].format(time).split(":");
  return 60 * hour + Number(minute);
}

/**
 * A turn that waits for somebody ends in nobody's own night, unless `/match status` says that it may. `/reminders`
 * promises that from the next turn, so one in which the players or their hours change is not judged.
 */
export function quietHours({ world, quiet, fault, meet }) {
  let began = {};
  return ({ step, isOn, turn, status, seats, players, next }) => {
    if (began.turn !== turn) began = { turn, players: players.join() };
    began.hasChanged ||= step.kind === "hours" || began.players !== players.join();
    if (!isOn || !world.match.terms.ownHours || world.match.halt || began.hasChanged) return;
    // A moderator can end a turn at any hour.
    if (next.ends === world.now) return;
    if (status.includes("I can't keep deadlines out of")) return meet("quiet hours that cannot be kept");
    for (const name of awaitedIn(seats).length > 0 ? players.filter((player) => quiet[player]) : []) {
      const { zone, hours } = quiet[name];
      const minute = minuteIn(zone, next.ends);
      meet("quiet hours");
      if (minute >= hours.from || minute < hours.to)
        fault("quiet hours", `the turn ends ${dated(next.ends)}, in ${name}'s night in ${zone}`);
    }
  };
}
