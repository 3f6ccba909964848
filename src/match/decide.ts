import type { Game } from "../games/game.ts";
import { ok, type Result } from "../games/result.ts";
import { beginChange, type Change, postCard } from "./change.ts";
import { withDowntime } from "./clock/downtime.ts";
import { hold } from "./clock/hold.ts";
import { tellIfMoved } from "./clock/moved.ts";
import { keepsOwnHours } from "./clock/own-hours.ts";
import { pullPastBack } from "./clock/set-back.ts";
import { tick } from "./clock/tick.ts";
import type { Effect } from "./effects.ts";
import type { EventOf, EventType, Receipts, SeatEvent } from "./events.ts";
import { giveClosingWords, inviteBack } from "./letters/afterword.ts";
import { mute, send } from "./letters/letters.ts";
import { agree, amend } from "./lobby/amend.ts";
import { beginAtOnce, beginWith, callOff, changeGuests, closeLobby } from "./lobby/hostless.ts";
import { askForPlayers, invite } from "./lobby/invitations.ts";
import { switchTeam } from "./lobby/teams.ts";
import type { Seat } from "./match.ts";
import { type Downtime, isLive, type Match, seatOf } from "./match.ts";
import { act, applyMove, setReady } from "./play.ts";
import { forget } from "./privacy/forgetting.ts";
import { checkRules, holdForRules, needsRules } from "./rules-version.ts";
import { comeBack, comeToVote, goOnHoliday, settleSleep, tellIfBack } from "./seats/absence.ts";
import { activeSeat } from "./seats/guards.ts";
import { cancelAsHost, join, leave, remove, start } from "./seats/lobby.ts";
import { rekey, seatComputer } from "./seats/programs.ts";
import { noteChannel, noteDms, noteViewOut } from "./seats/reach.ts";
import { takeSeat } from "./seats/substitutes.ts";
import { lapseOutgrownVotes } from "./votes/lapse.ts";
import { moderate } from "./votes/rulings.ts";
import { vote } from "./votes/vote.ts";

export interface Decided<K extends EventType = EventType> {
  match: Match;
  effects: Effect[];
  receipt: Receipts[K];
}

const fromSeat =
  <E extends SeatEvent, R>(handle: (change: Change, seat: Seat, event: E) => Result<R>) =>
  (change: Change, event: E): Result<R> => {
    const seat = activeSeat(change.match, change.game, event.by, event.turn);
    return seat.ok ? handle(change, seat.value, event) : seat;
  };

function attend(seat: Seat): void {
  comeBack(seat);
  seat.attended = true;
  delete seat.inherited;
}

const HANDLERS: { [K in EventType]: (change: Change, event: EventOf<K>) => Result<Receipts[K]> } = {
  act: fromSeat((change, seat, { action }) => act(change, seat, action, () => attend(seat))),
  ready: fromSeat((change, seat, { ready, turn }) => {
    attend(seat);
    return setReady(change, seat, ready, turn !== undefined);
  }),
  send: fromSeat((change, seat, letter) => {
    comeBack(seat);
    return send(change, seat, letter);
  }),
  vote: fromSeat((change, seat, { motion, yes }) => {
    comeToVote(seat);
    return vote(change, seat, motion, yes);
  }),
  away: fromSeat((change, seat, { away }) => (away ? goOnHoliday(change.match, seat) : ok(comeBack(seat)))),
  join: (change, { person, team, reliability }) => join(change, person, team, reliability),
  invite: (change, { by, people }) => invite(change, by, people),
  "ask-for-players": (change, { roleId }) => askForPlayers(change, roleId),
  leave: (change, { by }) => leave(change, by),
  "switch-team": (change, { by, team }) => switchTeam(change, by, team),
  amend: (change, { by, revise }) => amend(change, by, revise),
  agree: (change, { by }) => agree(change, by),
  remove: (change, { by, personId }) => remove(change, by, personId),
  start: (change, { by, licensed, deal }) => start(change, by, licensed, deal),
  "begin-at-once": (change, { deal }) => ok(beginAtOnce(change, deal)),
  "begin-with": (change, { people, deal }) => beginWith(change, people, deal),
  guests: changeGuests,
  "close-lobby": closeLobby,
  "call-off": callOff,
  cancel: (change, { by }) =>
    change.match.phase === "playing" && !change.match.terms.exhibition
      ? HANDLERS.vote(change, { type: "vote", by, motion: "cancel", yes: true })
      : cancelAsHost(change, by),
  "take-seat": (change, { person, seat, forgetSeat }) => takeSeat(change, person, seat, forgetSeat),
  mute: (change, { by, seat, muted }) => mute(change, by, seat, muted),
  reminders(change, { by, reminders }) {
    const person = seatOf(change.match, by)?.person;
    const kept = keepsOwnHours(change.match);
    if (person) person.reminders = reminders;
    if (change.match.phase === "lobby" && keepsOwnHours(change.match) !== kept) postCard(change);
    return ok(undefined);
  },
  moderate,
  "closing-words": (change, { by, text }) => giveClosingWords(change, by, text),
  "invite-back": (change, { by, rematchId }) => ok(inviteBack(change, by, rematchId)),
  forget: (change, { personId, forgetSeat }) => ok(forget(change, personId, forgetSeat)),
  channel: (change, { lost }) => ok(noteChannel(change, lost)),
  "seat-computer": (change, { by, computer }) => seatComputer(change, by, computer),
  rekey: (change, { by, tokenHash }) => rekey(change, by, tokenHash),
  tick: (change) => ok(tick(change)),
  hold: (change) => hold(change),
  delivered: () => ok(undefined),
  moves(change, { turn, moves }) {
    if (change.match.phase === "playing" && change.match.turn === turn)
      for (const move of moves) applyMove(change, move);
    return ok(undefined);
  },
  "view-out": (change, { personId, turn, out }) => ok(noteViewOut(change, personId, turn, out)),
  dms: (change, { personId, closed, ourFault }) => ok(noteDms(change, personId, closed, ourFault)),
};

/** One event's own rule, in place. `decide` adds the copy, and what any event may set off among people. */
export function applyEvent<K extends EventType>(change: Change, event: EventOf<K>): Result<Receipts[K]> {
  const handle: (change: Change, event: EventOf<K>) => Result<Receipts[K]> = HANDLERS[event.type as K];
  return handle(change, event);
}

/** The whole life cycle, as a pure function. A refusal changes nothing. */
export function decide<K extends EventType>(
  match: Match,
  game: Game,
  event: EventOf<K>,
  now: number,
  downtime?: Downtime,
): Result<Decided<K>> {
  const rules = checkRules(match, game);
  if (!rules.ok && isLive(match) && needsRules(match, event)) return rules;
  const before = downtime ? withDowntime(match, downtime) : match;
  const change = beginChange(before, game, now);
  pullPastBack(change.match, now);
  if (!rules.ok) holdForRules(change);
  const result = applyEvent<K>(change, event);
  if (!result.ok) return result;
  if (change.match.phase === "playing") {
    settleSleep(change);
    tellIfBack(change, before);
    lapseOutgrownVotes(change);
    tellIfMoved(change, before);
  }
  return ok({ match: change.match, effects: change.effects, receipt: result.value });
}
