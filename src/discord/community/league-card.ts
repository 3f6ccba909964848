import { seatOrder } from "../../community/league/rounds.ts";
import type { LeagueView } from "../../community/league/view.ts";
import { makeDuration } from "../../time/duration.ts";
import { HOUR } from "../../time/units.ts";
import { type Button, button, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { BRAND_COLOUR } from "../messages/lobby/lobby-card.ts";
import { termsInBrief } from "../terms/summary.ts";
import { escapeLine } from "../text/escape.ts";
import { paginate, type Section } from "../text/pages.ts";
import { counted, when } from "../text/phrases.ts";
import { WAITS } from "./hindrances.ts";
import {
  isFinal,
  leagueControl,
  nameOf,
  namesAt,
  rowNumbered,
  stageOf,
  standingLines,
  tableState,
  titleOf,
} from "./league-words.ts";

const ADMITTED: Record<LeagueView["admits"], string> = {
  everyone: "People, their agents and language models may enter.",
  people: "Only people may enter.",
  agents: "Only agents and language models may enter.",
};

const BE_THERE = "⚠️ Turns are short, and each round starts unasked: be there, or you are dropped for absence.";

const MODELS_READ = "🧠 Letters to a language model go to the model provider of whoever runs this bot.";

export function rulesLines(league: LeagueView): string[] {
  const { roundCount, organiserId, setup, admits, repeatMs, rows } = league;
  const size = seatOrder(setup).length;
  return [
    `${counted(roundCount, "round")} and a final${organiserId && `, organised by <@${organiserId}>`}. ${ADMITTED[admits]}`,
    ...termsInBrief(setup),
    `At each table, first place scores ${size} and last 1. Computers fill the gaps, and the best ${size}, at most, play the final.`,
    ...(setup.terms.turnMs < HOUR && admits !== "agents" ? [BE_THERE] : []),
    ...(repeatMs ? [`🔁 It begins again ${makeDuration(repeatMs)} after each final, with all who are still in.`] : []),
    ...(rows.some(({ kind }) => kind === "model") && setup.terms.press !== "none" ? [MODELS_READ] : []),
  ];
}

function endLine(league: LeagueView): string {
  const champion = rowNumbered(league, league.champion);
  const endings = {
    played: champion ? `🏆 **${nameOf(champion)}** is the champion.` : "It is over, with nobody left to be champion.",
    "called-off": "It was called off, and has no champion.",
    "never-started": "It was closed, because it never started.",
    stuck: "It was closed with no champion, because it could open no table for a month.",
  };
  return endings[league.ending ?? "played"];
}

/** Where it stands, and what it is waiting for. */
export function stateLines(league: LeagueView): string[] {
  const { phase, startsAt, waitingFor, tables, round } = league;
  if (phase === "over") return [endLine(league)];
  const waiting = waitingFor ? [`⏳ It waits for ${WAITS[waitingFor]}.`] : [];
  if (phase === "sign-ups") {
    const start = startsAt === undefined ? "Its organiser starts it." : `It starts ${when(startsAt)}.`;
    return [`**Sign-ups are open.** ${waitingFor ? "" : start}`.trim(), ...waiting];
  }
  if (round === 0) return ["**Round 1 is being seated.**"];
  const over = tables.filter(({ result }) => result).length;
  return [
    `**${stageOf(league)}.** ${isFinal(league) ? "" : `${over} of ${counted(tables.length, "table")} over.`}`.trim(),
    ...waiting,
  ];
}

/** More would not fit on a line. */
const MOST_NAMED = 8;

export function tableSection(league: LeagueView): Section {
  const lines = league.tables.flatMap((table, at) => {
    const { threadId, entrants, result } = table;
    const head = `${threadId ? `<#${threadId}>` : `Table ${at + 1}`} · ${tableState(table)}`;
    const order = result?.scores.toSorted((a, b) => b.points - a.points).map(({ entrant }) => entrant) ?? entrants;
    return [entrants.length > MOST_NAMED ? head : `${head}\n-# ${namesAt(league, order).join(" · ")}`];
  });
  return { heading: isFinal(league) ? "The final" : `Tables of round ${league.round}`, lines };
}

const hasScores = ({ rows }: LeagueView): boolean => rows.some(({ scores }) => scores.some(Boolean));

export function entrantSection(league: LeagueView, readerId?: string): Section {
  if (hasScores(league)) return { heading: "Standings", lines: standingLines(league, readerId) };
  const names = league.rows.filter(({ out }) => !out).map(nameOf);
  // In short lines, since a page breaks only between them.
  const lines = Array.from({ length: Math.ceil(names.length / 10) }, (_, at) =>
    names.slice(10 * at, 10 * at + 10).join(" · "),
  );
  return { heading: `Entrants: ${names.length}`, lines: lines.length > 0 ? lines : ["Nobody yet."] };
}

export function entryButtons(league: LeagueView): Button[] {
  const { takesEntrants, admits } = league;
  return [
    ...(takesEntrants && admits !== "agents" ? [button("Sign up", leagueControl("league-join", league), "good")] : []),
    ...(takesEntrants && admits !== "people" ? [button("Enter my agent", leagueControl("league-agent", league))] : []),
  ];
}

/** Two of these and the rules fit one message. Once it is over there are no rules and one table, and the standings get the room. */
const [SECTION_LENGTH, LAST_STANDINGS_LENGTH] = [2000, 3900];

/** A standing league's next edition replaces the last. */
const hasDetails = ({ phase, round, repeatMs }: LeagueView): boolean => phase !== "over" || (round > 0 && !repeatMs);

function firstPage(league: LeagueView, section: Section, limit: number): string {
  const [page, more] = paginate([section], limit);
  return more
    ? `${page}\n-# ${hasDetails(league) ? "**Details** has the rest." : "There is no room for the rest."}`
    : page;
}

/** Without each round's points, if that is what it takes to fit. */
function standingsPage(league: LeagueView): string {
  const limit = league.phase === "over" && league.tables.length === 1 ? LAST_STANDINGS_LENGTH : SECTION_LENGTH;
  const whole = entrantSection(league);
  if (!hasScores(league)) return firstPage(league, whole, limit);
  const bare = { ...league, rows: league.rows.map((row) => ({ ...row, scores: [] })) };
  const section = paginate([whole], limit).length > 1 ? { ...whole, lines: standingLines(bare) } : whole;
  return `${firstPage(league, section, limit)}\n-# ★ is a win. Ties go by wins, then opponents' points, then who signed up first.`;
}

/** A league's one message: its sign-up sheet, and then its standings. */
export function leagueCard(league: LeagueView): Message {
  const { phase, round } = league;
  const consent =
    phase === "sign-ups" ? ["-# If you sign up, I seat you each round without asking, and DM you your turns."] : [];
  const parts = [
    [...stateLines(league), ...(phase === "over" ? [] : rulesLines(league)), ...consent].join("\n"),
    standingsPage(league),
    ...(round > 0 ? [firstPage(league, tableSection(league), SECTION_LENGTH)] : []),
  ];
  return {
    embeds: parts.map((description, at) => ({
      ...(at === 0 && { title: escapeLine(titleOf(league)) }),
      description,
      color: BRAND_COLOUR,
    })),
    rows: rowsOf([
      ...entryButtons(league),
      ...(phase === "over" ? [] : [button("Drop out", leagueControl("league-leave", league))]),
      ...(phase === "sign-ups" ? [button("Start", leagueControl("league-start", league), "primary")] : []),
      ...(hasDetails(league) ? [button("Details", leagueControl("league-status", league))] : []),
    ]),
  };
}
