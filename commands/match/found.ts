import { rosters } from "../../src/agents/registry.ts";
import type { Call, Choice, Option, Options, Typed } from "../../src/discord/command.ts";
import { listed } from "../../src/discord/phrases.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import type { Game } from "../../src/games/game.ts";
import { GAMES } from "../../src/games/registry.ts";
import { ok, type Result, refuse } from "../../src/games/result.ts";
import type { Hire } from "../../src/match/match.ts";
import type { Terms } from "../../src/match/terms.ts";
import type { MatchHeader } from "../../src/match/views.ts";

export const choicesOf = (terms: Record<string, string>): Choice[] =>
  Object.entries(terms).map(([value, name]) => ({ name, value }));

export const gameOption = {
  description: "Which game",
  choices: GAMES.map(({ id, title }) => ({ name: title, value: id })),
} satisfies Option;

/** The options of these games, each marked with its game's title. */
export const settingsOf = (...games: readonly Game[]): Options =>
  Object.fromEntries(
    games.flatMap(({ id, title }) =>
      Object.entries(presenterOf({ game: id }).settings).map(([name, option]) => [
        name,
        { ...option, description: `${title}: ${option.description}` },
      ]),
    ),
  );

export const botsOption = {
  description: "Which computer players fill the empty seats",
  choices: choicesOf(Object.assign({}, ...Object.values(rosters).map(({ choices }) => choices))),
} satisfies Option;

/** The game that was asked for, provided that every option given is one that it has. */
export function chosenGame(typed: Typed): Result<Game> {
  const game = typed.game === undefined ? GAMES[0] : GAMES.find(({ id }) => id === typed.game);
  if (!game) return refuse(`The games are: ${GAMES.map(({ id }) => id).join(", ")}.`);
  const own = settingsOf(game);
  for (const other of GAMES) {
    const stray = Object.keys(settingsOf(other)).find((name) => typed[name] !== undefined && !own[name]);
    if (stray)
      return refuse(
        `“${stray}” is an option of ${other.title}, not of ${game.title}. Leave it out, or choose game: ${other.title}.`,
      );
  }
  if (game.silent && (typed.press ?? "none") !== "none")
    return refuse(`${game.title} is played without letters, so “press” can only be none. Leave it out.`);
  return ok(game);
}

/** Makes a match in the caller's channel, with the game's options that were typed. */
export async function found(
  call: Call,
  game: Game,
  typed: Typed,
  terms: Terms,
  star?: Hire,
): Promise<Result<MatchHeader>> {
  const { service, person: host, guild, channelId } = call;
  if (!guild) {
    return refuse(
      `A match needs a channel for its recaps. Use /match ${terms.exhibition ? "watch" : "new"} in a server.`,
    );
  }
  if (guild.lacking.length > 0) {
    return refuse(
      `I can't run a match here without ${listed(guild.lacking)}. Ask a moderator to allow that, or use another channel.`,
    );
  }
  const roster = rosters[game.id];
  if (!roster) throw new Error(`${game.id} has no computer players`);
  const { bots: filler = roster.standard } = typed;
  if (!Object.hasOwn(roster.choices, filler)) {
    return refuse(
      `The computer players of ${game.title} are ${listed(Object.keys(roster.choices))}. Choose one of those.`,
    );
  }
  const options = presenterOf({ game: game.id }).parseOptions(typed);
  if (!options.ok) return options;
  return service.create({
    game,
    host,
    star,
    options: options.value,
    terms,
    filler,
    caretaker: roster.caretaker,
    guildId: guild.id,
    channelId,
  });
}
