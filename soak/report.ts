import { max, median, sum } from "simple-statistics";
import { duringOutage, type Finding, quarters } from "./check.ts";
import { checkLane } from "./check-lane.ts";
import type { Deed, Evidence } from "./evidence.ts";
import { KINDS } from "./plan.ts";

const EXAMPLES = 3;

const spread = (times: number[]): string =>
  times.length === 0 ? "none" : `${times.length}, median ${Math.round(median(times))} ms, worst ${max(times)} ms`;

function memoryLines({ lives }: Evidence): string[] {
  const sampled = lives.filter(({ memory }) => memory.length > 0).toSorted((a, b) => b.seconds - a.seconds);
  return [...new Set(sampled.map(({ name }) => name))].sort().map((name) => {
    const own = sampled.filter((life) => life.name === name);
    const peak = Math.round(max(own.flatMap(({ memory }) => memory)));
    const longest = own[0]
      ? `${Math.round(own[0].seconds)} s, by quarters ${quarters(own[0]).map(Math.round).join(" ")}`
      : "";
    return `Memory of ${name}: peak ${peak} MB; longest life ${longest} MB`;
  });
}

export function figures(evidence: Evidence): string[] {
  const { faults, matches, deeds, recoveries, lives, seconds } = evidence;
  const lanes = matches.flatMap((match) => match.lanes);
  const seatTurns = matches.flatMap((match) => match.seatTurns);
  const unfinished = seatTurns.filter(({ finished }) => !finished);
  const given = (kind: Deed["kind"]): string => {
    const all = deeds.filter((deed) => deed.kind === kind);
    return `${all.filter(({ acknowledged }) => acknowledged).length} acknowledged of ${all.length} given`;
  };
  const games = [...new Set(matches.map(({ game }) => game))].map((game) => {
    const own = matches.filter((match) => match.game === game);
    const drawn = own.filter((match) => match.drawn).length;
    return `Matches of ${game}: ${own.length} (${drawn} drawn by vote), ${sum(own.map(({ turns }) => turns.length))} turns`;
  });
  return [
    `${sum(Object.values(faults))} faults in ${Math.round(seconds)} s, with ${lives.length} processes started`,
    ...KINDS.map((kind) => `${String(faults[kind] ?? 0).padStart(6)} ${kind}`),
    ...games,
    `Orders and votes: ${given("order")}`,
    `Letters: ${given("letter")}`,
    `Messages: ${sum(lanes.map(({ owed }) => owed))} owed, ${sum(lanes.map((lane) => checkLane(lane).lateRepeats))} repeated beyond the nonce window`,
    `People's turns: ${seatTurns.length}; ${unfinished.length} ended unfinished, ${unfinished.filter(({ refused }) => refused).length} of those with the view refused for good`,
    `Answered while Redis was away: ${deeds.filter((deed) => duringOutage(evidence, deed)).length}; timed: ${spread(evidence.outageAnswersMs)}`,
    ...KINDS.filter((kind) => recoveries.some(({ after }) => after === kind)).map(
      (kind) =>
        `All lanes moving after ${kind}: ${spread(recoveries.flatMap(({ after, ms }) => (after === kind ? ms : [])))}`,
    ),
    ...memoryLines(evidence),
  ];
}

export const findingLines = (findings: readonly Finding[]): string[] =>
  [...new Set(findings.map(({ rule }) => rule))].flatMap((rule) => {
    const own = findings.filter((finding) => finding.rule === rule);
    return [`BROKEN: ${rule} (${own.length})`, ...own.slice(0, EXAMPLES).map(({ detail }) => `  ${detail}`)];
  });
