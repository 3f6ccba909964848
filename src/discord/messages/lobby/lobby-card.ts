import { oracleNamed, rosterOf } from "../../../agents/registry.ts";
import { gameNamed } from "../../../games/registry.ts";
import { isDirect } from "../../../match/direct.ts";
import { isTeamOnly } from "../../../match/letters/readers.ts";
import { CARETAKER_AFTER, LETTER_LIFE } from "../../../match/limits.ts";
import { hasLetters, type Press } from "../../../match/terms.ts";
import type { MatchHeader } from "../../../match/views.ts";
import { makeDuration } from "../../../time/duration.ts";
import { allowedFrom } from "../../../time/schedule.ts";
import { makeHours, makeTime } from "../../../time/time-of-day.ts";
import { makeWeekday } from "../../../time/weekdays.ts";
import { makeZone } from "../../../time/zones.ts";
import { button, makeControlId, rowsOf } from "../../controls.ts";
import type { Message } from "../../message.ts";
import { presenterOf } from "../../presenters.ts";
import { escapeLine } from "../../text/escape.ts";
import { paginate } from "../../text/pages.ts";
import { counted, eitherOf, listed, stamp } from "../../text/phrases.ts";
import { confirmButtons, confirmingLine, entryLines } from "./entry.ts";
import { seating } from "./seating.ts";

export const BRAND_COLOUR = 0xd9b76a;

export const PRESS_TERMS: Record<Press, string> = {
  live: "Private letters arrive at once",
  turn: "Private letters arrive with the next turn",
  public: "No private letters, only proclamations to everyone",
  none: "No letters or proclamations",
};

const TEAM_LETTERS = "Players may write to their own team, and to nobody else. Letters arrive at once";

export const OPEN_LETTERS =
  "🔓 **Every letter is opened at the end**, proposals too, for anyone to read in the replay.";
const sealedLetters = ({ game }: MatchHeader): string =>
  `🔒 Letters${gameNamed(game).enclose ? " and kept pacts" : ""} stay private, even after the end.`;

export function modelTerms({ players, terms: { press, voice } }: MatchHeader): string[] {
  const provider = "go to the model provider of whoever runs this bot.";
  const seated = `🧠 A language model has a seat.${press === "none" ? "" : ` Letters to it ${provider}`}`;
  return [
    ...(players.some(({ model }) => model) ? [seated] : []),
    ...(voice && hasLetters(press)
      ? [
          `🗣️ The language model ${escapeLine(voice)} reads and words the computers' letters, so yours to them ${provider}`,
        ]
      : []),
  ];
}

function fillerLine({ filler, terms: { levels, suited }, players }: MatchHeader): string {
  const isSuited = suited && players.some(({ kind }) => kind === "person");
  const why = isSuited ? ", to suit the players' records" : "";
  return `🤖 Open seats go to \`${filler}\` computers${why}${levels ? ", unless another level stands beside the seat" : ""}.`;
}

function suggestTerms({ game, terms }: MatchHeader): string[] {
  if (!rosterOf(game).levels) return [];
  return [
    terms.suggest === false ? "💡 Suggest is off." : "💡 Suggest is allowed: anyone may ask a computer for orders.",
  ];
}

export function oracleTerms(match: MatchHeader): string[] {
  const agents = new Set([
    match.filler,
    ...match.players.flatMap(({ kind, name }) => (kind === "computer" ? name : [])),
  ]);
  return [...agents]
    .filter((agent) => oracleNamed(match.game, agent))
    .map(
      (agent) =>
        `🔮 \`${agent}\` does not play fair: it is told ${presenterOf(match).words.hidden}, which no other player is.`,
    );
}

/** None for a match whose deadlines may fall at any time. */
export function scheduleLines(match: MatchHeader): string[] {
  const { schedule } = match.terms;
  if (!schedule) return [];
  const { zone, time, skip, quiet } = schedule;
  const spared = [
    ...(skip ? [`on ${eitherOf(skip.map(makeWeekday))}`] : []),
    ...(quiet ? [`from ${makeHours(quiet)}`] : []),
  ];
  const never = spared.map((words) => `never ${words}`);
  const yours = stamp(allowedFrom(match.turnStartedAt, schedule), "t");
  const rule =
    time === undefined
      ? `By ${makeZone(zone)}, deadlines are ${listed(never)}`
      : `Deadlines are ${listed([`at ${makeTime(time)} ${makeZone(zone)} (${yours} for you)`, ...never])}`;
  return [`📅 ${rule}. A ${presenterOf(match).words.turn} runs longer to fit.`];
}

function ownHoursLines(match: MatchHeader): string[] {
  if (match.keepsOwnHours === undefined) return [];
  return [
    match.keepsOwnHours
      ? `🌙 Deadlines keep out of every player's own quiet hours (\`/reminders\`). A ${presenterOf(match).words.turn} runs longer to fit.`
      : "🌙 I can't keep deadlines out of every player's own quiet hours, so one may fall in someone's.",
  ];
}

export const exhibitionLine = (match: MatchHeader): string =>
  `🍿 Computers play each other, one ${presenterOf(match).words.turn} every ${makeDuration(match.terms.turnMs)}.${match.hostId && ` <@${match.hostId}> is the host.`}`;

export function termLines(match: MatchHeader): string[] {
  const { turnMs, fixed, press, exhibition, openLetters, schedule, caretakerAfter = CARETAKER_AFTER } = match.terms;
  const length = makeDuration(turnMs);
  const { turn, ready, exposed } = presenterOf(match).words;
  if (exhibition) {
    return [
      exhibitionLine(match),
      ...presenterOf(match).terms(match),
      `🤖 ${match.players.some(({ model }) => model) ? "One is a language model, and the rest" : "They"} are \`${match.filler}\` computers.`,
      ...oracleTerms(match),
      `👁️ ${exposed(match)}`,
    ];
  }
  return [
    fixed
      ? `⏱️ A ${turn} lasts ${length}, even if all ${ready}.`
      : `⏱️ A ${turn} lasts ${schedule || match.keepsOwnHours !== undefined ? "" : "up to "}${length}, and ends early once all ${ready}.`,
    ...scheduleLines(match),
    ...ownHoursLines(match),
    ...presenterOf(match).terms(match),
    `✉️ ${isTeamOnly(gameNamed(match.game), match.options) ? TEAM_LETTERS : PRESS_TERMS[press]}.${press === "none" ? "" : ` They are deleted ${makeDuration(LETTER_LIFE)} after the match.`}`,
    ...(hasLetters(press) ? [openLetters ? OPEN_LETTERS : sealedLetters(match)] : []),
    `🛟 Miss ${counted(caretakerAfter, turn, `${turn}s in a row`)} and a computer caretaker plays your seat until you are back.${fixed ? "" : ` While one does, a ${turn} lasts at least half its length.`}`,
    ...(match.phase === "lobby" && match.openedBy && !match.openedBy.withComputers ? [] : [fillerLine(match)]),
    ...suggestTerms(match),
    ...oracleTerms(match),
    ...modelTerms(match),
  ];
}

const statesOf = (turn: string, closes: number): Record<MatchHeader["phase"], string> => ({
  lobby: `Press **Join** to play: the bot will DM you each ${turn}. When the host starts, computers take the open seats. If not started, this lobby closes ${stamp(closes, "R")}.`,
  playing: "This match has started.",
  finished: "This match is over.",
  cancelled: "This match was cancelled.",
});

const directLobby = (turn: string, closes: number): string =>
  `Press **Start** to play here against computers. With no channel, \`/match status\` has each ${turn}'s recap. If not started, this lobby closes ${stamp(closes, "R")}.`;

function stateLine(match: MatchHeader): string {
  const { turn } = presenterOf(match).words;
  if (match.phase === "lobby" && isDirect(match)) return directLobby(turn, match.deadline);
  if (match.phase === "lobby" && match.openedBy) return `${confirmingLine(match)} The bot will DM you each ${turn}.`;
  return statesOf(turn, match.deadline)[match.phase];
}

export function lobbyCard(match: MatchHeader): Message {
  const { pitch, words, teams } = presenterOf(match);
  const alone = isDirect(match);
  const pages = paginate([
    { lines: [pitch(match)] },
    { heading: "Terms", lines: termLines(match) },
    ...seating(match),
    {
      lines:
        match.phase === "lobby" ? [...entryLines(match), stateLine(match)] : [stateLine(match), ...entryLines(match)],
    },
  ]);
  const joins = [
    ...(alone ? [] : [button("Join", makeControlId("join", match), "good")]),
    ...Object.entries(teams(match) ?? {}).map(([team, label]) =>
      button(`Join ${label}`, makeControlId("join", match, team)),
    ),
  ];
  const others = [
    button("Leave", makeControlId("leave", match)),
    button("Start", makeControlId("start", match), "primary"),
    button("Settings", makeControlId("settings", match, ...(alone ? ["card"] : []))),
  ];
  const hosted = joins.length > 1 ? [joins, others] : [[...joins, ...others]];
  const rows = match.openedBy ? [confirmButtons(match)] : hosted;
  return {
    embeds: pages.map((description, index) => ({
      ...(index === 0 && { title: `${gameNamed(match.game).title}: ${match.name}` }),
      description,
      color: BRAND_COLOUR,
      ...(index === pages.length - 1 && {
        footer: { text: `${words.seeded} come from a seed that is already fixed. Seed's SHA-256: ${match.seedHash}` },
      }),
    })),
    rows: match.phase === "lobby" ? rows.flatMap((row) => rowsOf(row)) : [],
  };
}

export function welcome(match: MatchHeader): Message {
  const { name, channelId, openedBy } = match;
  const purpose = openedBy ? `, for ${escapeLine(openedBy.label)}` : "";
  const seated = `You have a seat in **${name}**, in <#${channelId}>${purpose}. Once it starts, each ${presenterOf(match).words.turn} comes to you here.`;
  // Whoever is seated unasked has seen no card.
  return { content: [seated, ...(openedBy ? modelTerms(match) : [])].join("\n") };
}
