import { ADMITS, LEAGUE_NAME_LENGTH, LEAGUE_PATIENCE, MOST_ROUNDS } from "../../src/community/league/league.ts";
import { rulesLines, stateLines } from "../../src/discord/community/league-card.ts";
import { boldTitle } from "../../src/discord/community/league-words.ts";
import { defineCommand, say, type Typed } from "../../src/discord/interactions/command.ts";
import { mayOpenTables } from "../../src/discord/interactions/hosting/open-match.ts";
import { parseSetup } from "../../src/discord/terms/setup.ts";
import { EVERY_TERM } from "../../src/discord/terms/table.ts";
import { choicesOf, slashOptions } from "../../src/discord/terms/term.ts";
import { oneLine } from "../../src/discord/text/escape.ts";
import { ok, type Result, refuse } from "../../src/games/result.ts";
import { nameFor } from "../../src/match/name.ts";
import { makeDuration, parseDuration } from "../../src/time/duration.ts";
import { MINUTE } from "../../src/time/units.ts";

const USUAL_ROUNDS = 3;
const SHORTEST_BREAK = 10 * MINUTE;

/** Discord allows a command 25 options. But for `thread`, these follow the server's defaults. */
const LEFT_OUT = ["thread", "caretaker", "points", "cells"];

const TERMS = Object.fromEntries(Object.entries(slashOptions(EVERY_TERM)).filter(([name]) => !LEFT_OUT.includes(name)));

function parseWait(option: string, typed: string | undefined, least: number): Result<number | undefined> {
  if (typed === undefined) return ok(undefined);
  const length = parseDuration(typed.replace(/^\s*(?:in|after)\s+/i, ""));
  if (!length.ok || (length.value >= least && length.value <= LEAGUE_PATIENCE)) return length;
  return refuse(
    `“${option}” can be from ${makeDuration(least)} to ${makeDuration(LEAGUE_PATIENCE)}, and I read “${typed}” as ${makeDuration(length.value)}.`,
  );
}

export const leagueNew = defineCommand({
  name: "league new",
  description: "Open sign-ups for a league in this channel: some rounds, a final and a champion",
  options: {
    name: { description: "What it is called", maxLength: LEAGUE_NAME_LENGTH },
    rounds: {
      description: `How many before the final, 1 to ${MOST_ROUNDS} (default: ${USUAL_ROUNDS})`,
      type: "integer",
    },
    starts: { description: "How long sign-ups last, such as 3 days (default: until you start it)", maxLength: 60 },
    entrants: {
      description: "Who may enter (default: everyone)",
      choices: choicesOf({
        everyone: "People, agents and language models",
        people: "Only people",
        agents: "Only agents and language models",
      }),
    },
    repeat: { description: "For a standing league: the break after each final, such as 1 day", maxLength: 60 },
    ...TERMS,
    bots: { ...EVERY_TERM.bots, description: "Which computer players fill the gaps, the same at every table" },
  },
  async run(call, { name = "", rounds, starts, entrants, repeat, ...typed }: Typed) {
    const { service, person, channelId } = call;
    const guild = await mayOpenTables(call, "A league");
    if (!guild.ok) return guild;
    const roundCount = Number(rounds ?? USUAL_ROUNDS);
    if (!(roundCount >= 1 && roundCount <= MOST_ROUNDS))
      return refuse(`“rounds” can be from 1 to ${MOST_ROUNDS}, and you gave ${rounds}.`);
    const [signUps, repeatMs] = [parseWait("starts", starts, MINUTE), parseWait("repeat", repeat, SHORTEST_BREAK)];
    if (!signUps.ok) return signUps;
    if (!repeatMs.ok) return repeatMs;
    const chosen = parseSetup(typed, service.now(), (await service.servers.rules(guild.value.id)).defaults);
    if (!chosen.ok) return chosen;
    // A level that suited each table's people would make some tables easier than others.
    const { suited: _, ...terms } = chosen.value.terms;
    const { game, options, filler } = chosen.value;
    const made = await service.leagues.create({
      guildId: guild.value.id,
      channelId,
      organiserId: person.id,
      name: (key) => oneLine(name) || `The ${nameFor(key)} League`,
      setup: { game: game.id, options, terms, filler },
      roundCount,
      admits: ADMITS.find((it) => it === entrants) ?? "everyone",
      ...(signUps.value && { startsAt: service.now() + signUps.value }),
      ...(repeatMs.value && { repeatMs: repeatMs.value }),
    });
    if (!made.ok) return made;
    const next = signUps.value
      ? stateLines(made.value).join(" ")
      : "Press **Start** on its card once people have signed up.";
    return say(
      [
        `You are organising ${boldTitle(made.value)}. ${next} To play in it yourself, sign up too.`,
        ...rulesLines(made.value),
      ].join("\n"),
    );
  },
});
