import { mean } from "simple-statistics";
import { checkLane, type LaneVerdict } from "./check-lane.ts";
import type { Deed, Evidence, Life, MatchEvidence } from "./evidence.ts";

export interface Finding {
  rule: string;
  detail: string;
}

type Rules = Record<string, (evidence: Evidence) => string[]>;

export const ANSWER_MS = 3000;
export const RECOVERY_MS = 10_000;
export const MEMORY_MB = 350;
const MOST_GROWTH = 1.15;
/** A shorter life is all warming up. */
const LONG_LIFE_SECONDS = 240;

const copies = (entries: readonly string[] = [], text: string): number =>
  entries.filter((entry) => entry.includes(text)).length;

/** Once if it was acknowledged. One that got no answer may have been stored or not, but never twice. */
const miscounted = ({ acknowledged }: Deed, count: number): boolean => count > 1 || (acknowledged && count === 0);

const eachDeed =
  (kind: Deed["kind"], flaws: (deed: Deed, match: MatchEvidence) => string[]): Rules[string] =>
  ({ deeds, matches }) =>
    matches.flatMap((match) =>
      deeds
        .filter((deed) => deed.kind === kind && deed.channelId === match.channelId)
        .flatMap((deed) => flaws(deed, match).map((flaw) => `${match.id}: “${deed.text.trim()}” ${flaw}`)),
    );

function orderFlaws(deed: Deed, { turns, drawn, phase }: MatchEvidence): string[] {
  const logged = turns.findLast(({ turn }) => turn === deed.turn);
  // The turn in which a draw is agreed is never played, and a match that is stuck has a rule of its own.
  if (!logged && (drawn || phase !== "finished") && deed.turn === turns.length + 1) return [];
  const places = deed.turn === undefined ? turns : logged ? [logged] : [];
  const count = copies(
    places.flatMap(({ orders }) => orders[deed.personId] ?? []),
    deed.text,
  );
  return miscounted(deed, count) ? [`of turn ${deed.turn ?? "unknown"} is in the log ${count} times`] : [];
}

function letterFlaws(deed: Deed, { mailboxes, lanes }: MatchEvidence): string[] {
  const { personId = "", live } = deed.to ?? {};
  const [kept, filed] = [copies(mailboxes[deed.personId], deed.text), copies(mailboxes[personId], deed.text)];
  const shown = lanes.some(
    ({ to, arrivals }) => to === personId && arrivals.some(({ text }) => text.includes(deed.text)),
  );
  if (miscounted(deed, filed) || kept !== filed) return [`is filed ${kept} times as sent and ${filed} as received`];
  return live && filed > 0 && !shown ? ["never reached its reader"] : [];
}

function turnFlaws({ id, turns, turn, phase, drawn }: MatchEvidence): string[] {
  const played = Math.max(0, phase === "finished" && !drawn ? turn : turn - 1);
  const once = turns.length === played && turns.every((entry, index) => entry.turn === index + 1);
  return once ? [] : [`${id}: ${played} turns were played, and the log has ${turns.map((it) => it.turn).join(" ")}`];
}

/** A turn of the run lasts 10 s, and a view may take half of that to go out before the time is given back. */
const LEAST_SHOWN_MS = 4500;

function chargeFlaws({ id, seatTurns }: MatchEvidence): string[] {
  return seatTurns.flatMap(({ personId, turn, endedAt, shownAt = Infinity, refused, finished, markedAbsent }) => {
    const wronged = refused ? markedAbsent : !finished && endedAt - shownAt < LEAST_SHOWN_MS;
    return wronged ? `${id}: turn ${turn} was charged to ${personId}, who had it for ${endedAt - shownAt} ms` : [];
  });
}

const eachLane =
  (flaw: Exclude<keyof LaneVerdict, "lateRepeats">): Rules[string] =>
  ({ matches }) =>
    matches.flatMap(({ id, lanes }) =>
      lanes.flatMap((lane) => checkLane(lane)[flaw].map((detail) => `${id}.${lane.to}: ${detail}`)),
    );

export const duringOutage = ({ outages }: Evidence, { askedAt, answeredAt = Infinity }: Deed): boolean =>
  outages.some(({ from, to }) => from <= askedAt && answeredAt < to);

/** They hold however slow the machine is. */
const RULES: Rules = {
  "orders are kept": eachDeed("order", orderFlaws),
  "letters are kept": eachDeed("letter", letterFlaws),
  "turns resolve once": ({ matches }) => matches.flatMap(turnFlaws),
  "no turn passes unshown": ({ matches }) => matches.flatMap(chargeFlaws),
  "messages arrive": eachLane("missing"),
  "messages keep their order": eachLane("disordered"),
  "messages come once": eachLane("doubled"),
  "matches end": ({ opened, matches }) => [
    ...opened.filter((id) => !matches.some(({ channelId }) => channelId === id)).map((id) => `${id} lost its match`),
    ...matches.filter(({ phase }) => phase !== "finished").map((it) => `${it.id} is ${it.phase} in turn ${it.turn}`),
  ],
  "matches verify": ({ matches }) =>
    matches.flatMap(({ id, phase, verified }) =>
      phase !== "finished" || verified.ok ? [] : `${id}: ${verified.reason}`,
    ),
  "nothing is saved without Redis": (evidence) =>
    evidence.deeds
      .filter((deed) => deed.acknowledged && duringOutage(evidence, deed))
      .map(({ text }) => `“${text.trim()}” was acknowledged`),
  "the run goes on to its end": ({ abandoned }) => (abandoned ? ["messages stopped coming"] : []),
  "nothing crashes": ({ mishaps }) => mishaps,
};

/** The mean of each quarter of a life. */
export const quarters = ({ memory }: Life): number[] =>
  [0, 1, 2, 3].map((quarter) =>
    mean(memory.slice(Math.floor((quarter * memory.length) / 4), Math.ceil(((quarter + 1) * memory.length) / 4))),
  );

function memoryFlaws(life: Life): string[] {
  const peak = Math.max(...life.memory);
  if (peak > MEMORY_MB) return [`${life.name} reached ${Math.round(peak)} MB`];
  if (life.seconds < LONG_LIFE_SECONDS || life.memory.length === 0) return [];
  const [, warm = 0, , last = 0] = quarters(life);
  return last > warm * MOST_GROWTH ? [`${life.name} grew from ${Math.round(warm)} to ${Math.round(last)} MB`] : [];
}

/** They mean something only on a quiet machine. */
const MEASURES: Rules = {
  "an outage is answered in 3 s": ({ outageAnswersMs }) =>
    outageAnswersMs.filter((ms) => ms > ANSWER_MS).map((ms) => (ms < Infinity ? `it took ${ms} ms` : "no answer came")),
  "messages flow in 10 s": ({ recoveries }) =>
    recoveries.filter(({ ms }) => ms > RECOVERY_MS).map(({ after, ms }) => `${ms} ms after ${after}`),
  "memory is flat": ({ lives }) => lives.flatMap(memoryFlaws),
};

const findings = (rules: Rules, evidence: Evidence): Finding[] =>
  Object.entries(rules).flatMap(([rule, flaws]) => flaws(evidence).map((detail) => ({ rule, detail })));

export const checkPromises = (evidence: Evidence): Finding[] => findings(RULES, evidence);
export const checkMeasures = (evidence: Evidence): Finding[] => findings(MEASURES, evidence);
