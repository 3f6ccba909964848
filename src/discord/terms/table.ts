import { rosterOf, rosters } from "../../agents/registry.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/registry.ts";
import { CARETAKER_AFTER } from "../../match/limits.ts";
import { DEFAULT_TERMS } from "../../match/terms.ts";
import { makeDuration } from "../../time/duration.ts";
import { makeTime } from "../../time/time-of-day.ts";
import { makeZone } from "../../time/zones.ts";
import type { Typed } from "../interactions/command.ts";
import { MOST_MISSED, PACES } from "../interactions/hosting/term-options.ts";
import { zoneOption } from "../interactions/hosting/zone.ts";
import { PRESS_TERMS } from "../messages/lobby/lobby-card.ts";
import { presenterOf } from "../presenters.ts";
import { clip } from "../text/escape.ts";
import { capitalised, counted } from "../text/phrases.ts";
import { ENTRY } from "./entry.ts";
import { LEVELS } from "./levels.ts";
import { choicesOf, from, type Term, type TermTable, toggle, without } from "./term.ts";

const usualTurn = (game: string): string => makeDuration(presenterOf({ game }).turnMs);
const usualTurns = GAMES.map(({ id, title }) => `${title}: ${usualTurn(id)}`).join("; ");

/** Discord's limit. */
const DESCRIPTION_LENGTH = 100;

const unsetIs = (words: string): Term["unset"] => ({ words: () => words });

/** The terms that every game has. Each value of `taps` is spelt as `makeTerms` spells it. */
export const SHARED = {
  game: {
    label: "Game",
    description: "Which game",
    choices: GAMES.map(({ id, title }) => ({ name: title, value: id })),
    unset: { value: GAMES[0].id },
  },
  turn: {
    label: "Turn time",
    description: clip(`How long a turn lasts, such as 10m or 2 days (${usualTurns})`, DESCRIPTION_LENGTH),
    maxLength: 60,
    taps: [
      ...[15, 30].map((count) => counted(count, "second")),
      ...[1, 2, 5, 10, 15, 30].map((count) => counted(count, "minute")),
      ...[1, 2, 4, 8, 12].map((count) => counted(count, "hour")),
      ...[1, 2, 3, 7, 14].map((count) => counted(count, "day")),
    ],
    unset: { words: ({ game = GAMES[0].id }) => usualTurn(game) },
    example: "90m or 1d 6h",
    resets: ["pace"],
  },
  pace: {
    label: "Pace",
    description: "A ready-made length of turn",
    choices: [...PACES].map(([value, { label }]) => ({ name: label, value })),
    unset: unsetIs("By the length of a turn"),
    resets: ["turn"],
  },
  at: {
    label: "Deadline time",
    description: "The time of day of every deadline, such as 8pm or 20:00",
    maxLength: 60,
    taps: from(0, 23).map((hour) => makeTime(((Number(hour) + 7) % 24) * 60)),
    words: (time) => `Deadlines at ${time}`,
    unset: unsetIs("Any time of day"),
    example: "8:30pm",
  },
  skip: {
    label: "Days off",
    description: "Days with no deadline, such as weekends or fri-sun",
    maxLength: 100,
    taps: [
      ...["Saturdays and Sundays", "Fridays, Saturdays and Sundays", "Fridays and Saturdays"],
      ...["Mondays", "Tuesdays", "Wednesdays", "Thursdays", "Fridays", "Saturdays", "Sundays"],
    ],
    words: (days) => `No deadline on ${days}`,
    unset: unsetIs("None"),
    example: "weekends or fri-sun",
  },
  quiet: {
    label: "Quiet hours",
    description: "Hours with no deadline, such as 11pm-7am",
    maxLength: 60,
    taps: ["10pm to 8am", "11pm to 7am", "midnight to 8am", "1am to 9am", "9am to 5pm", "none"],
    words: (hours) => (hours === "none" ? "None, not even the players' own" : `No deadline from ${hours}`),
    unset: unsetIs("Only each player's own, where a turn lasts an hour or more"),
    example: "11pm-7am",
  },
  zone: {
    ...zoneOption,
    label: "Time zone",
    words: makeZone,
    unset: unsetIs("None needed"),
    example: "London or UTC+2",
  },
  press: {
    label: "Letters",
    description: "How players may write to each other",
    choices: choicesOf(PRESS_TERMS),
    unset: { value: DEFAULT_TERMS.press },
  },
  "open-letters": {
    label: "Letters at the end",
    description: "Open every letter at the end, for anyone to read (default: they stay private)",
    ...toggle("They stay private", "Every letter is opened, for anyone to read"),
  },
  caretaker: {
    label: "Caretaker",
    description: `Missed turns in a row before a computer minds the seat (default: ${CARETAKER_AFTER})`,
    type: "integer",
    min: 1,
    taps: from(1, MOST_MISSED),
    words: (missed) => `A computer minds a seat after ${counted(Number(missed), "missed turn")}`,
    unset: { value: String(CARETAKER_AFTER) },
  },
  fixed: {
    label: "Early end",
    description: "Wait for each deadline even when all are ready",
    ...toggle("A turn ends once all are ready", "Every turn runs to its deadline"),
  },
  bots: {
    label: "Computers",
    description: "Which computer players fill the empty seats (default: a level to suit the players)",
    choices: choicesOf(Object.assign({}, ...Object.values(rosters).map(({ choices }) => choices))),
    unset: unsetIs("At the level that suits the players"),
  },
  suggest: {
    label: "Suggest",
    description: "Whether players may ask a computer for orders",
    ...toggle("Off: nobody is given orders by a computer", "Allowed: anyone may ask a computer for orders"),
    unset: { value: "true" },
    onlyInSettings: true,
  },
  thread: {
    label: "Thread",
    description: "Play in a new thread, so that this channel can hold many matches",
    ...toggle("A match runs in its channel", "Each match gets its own thread"),
  },
} as const satisfies TermTable;

/** Its values are the operator's models, so no server keeps it as a default. */
const VOICE: Term = {
  label: "Computers' voice",
  description: "A language model to read and word the computers' letters",
  words: (model) => `${model}: letters to computers go to its provider`,
  unset: unsetIs("Their own, with no language model"),
};

/** The terms of these games alone, each marked with its game's title. */
export const ownTerms = (...games: readonly Game[]): TermTable =>
  Object.fromEntries(
    games.flatMap(({ id, title }) =>
      Object.entries(presenterOf({ game: id }).settings).map(([name, term]) => [
        name,
        { ...term, description: `${title}: ${term.description}` },
      ]),
    ),
  );

const { game: gameTerm, turn, ...later } = SHARED;

/** All that `/match new` and a server's defaults know, in the order of their options. */
export const EVERY_TERM: TermTable = {
  game: gameTerm,
  turn,
  ...ownTerms(GAMES[0]),
  ...later,
  ...ownTerms(...GAMES.slice(1)),
};

/** Those that a lobby of this game has. A pace is only a length of turn, and its channel is not to be changed. */
export function lobbyTerms(game: Game): TermTable {
  const { pace: _, thread: __, press, "open-letters": open, caretaker, fixed, bots, suggest, ...hours } = later;
  const { choices, standard, levels, cast } = rosterOf(game.id);
  return {
    game: gameTerm,
    ...ownTerms(game),
    turn: {
      ...turn,
      label: `${capitalised(presenterOf({ game: game.id }).words.turn)} time`,
      unset: { value: usualTurn(game.id) },
    },
    fixed,
    ...hours,
    ...(!game.silent && { press, "open-letters": open }),
    caretaker,
    bots: { ...bots, choices: choicesOf(choices), unset: levels ? bots.unset : { value: standard } },
    ...(levels && { levels: LEVELS, suggest }),
    ...(cast && { voice: VOICE }),
    ...ENTRY,
  };
}

/** What was set earlier, less what these choices replace or reset. A choice that is undefined unsets its term. */
export const leftBy = (choices: Typed, earlier: Typed): Typed =>
  without(earlier, [
    ...Object.keys(choices),
    ...Object.keys(without(choices)).flatMap((name) => EVERY_TERM[name]?.resets ?? []),
  ]);
