import { rosters } from "../../src/agents/registry.ts";
import type { Call, Choice, Option, Typed } from "../../src/discord/command.ts";
import { listed } from "../../src/discord/phrases.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { FOG_TERMS } from "../../src/discord/territory/presenter.ts";
import { GAMES } from "../../src/games/registry.ts";
import { type Result, refuse } from "../../src/games/result.ts";
import type { Hire } from "../../src/match/match.ts";
import type { Terms } from "../../src/match/terms.ts";
import type { MatchHeader } from "../../src/match/views.ts";

export const choicesOf = (terms: Record<string, string>): Choice[] =>
  Object.entries(terms).map(([value, name]) => ({ name, value }));

export const gameOption = {
  description: "Which game",
  choices: GAMES.map(({ id, title }) => ({ name: title, value: id })),
} satisfies Option;

export const fogOption = {
  description: "How much of the map is hidden",
  choices: choicesOf(FOG_TERMS),
} satisfies Option;

export const botsOption = {
  description: "Which computer players fill the empty seats (default: normal)",
  choices: choicesOf(Object.assign({}, ...Object.values(rosters).map(({ choices }) => choices))),
} satisfies Option;

/** Makes a match in the caller's channel, of the game and with the game's options that were typed. */
export async function found(call: Call, typed: Typed, terms: Terms, star?: Hire): Promise<Result<MatchHeader>> {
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
  const { game: wanted } = typed;
  const game = wanted === undefined ? GAMES[0] : GAMES.find(({ id }) => id === wanted);
  const roster = game && rosters[game.id];
  if (!game || !roster) return refuse(`The games are: ${GAMES.map(({ id }) => id).join(", ")}.`);
  const { bots: filler = roster.standard } = typed;
  if (!Object.hasOwn(roster.choices, filler)) {
    return refuse(
      `The computer players of ${game.title} are ${listed(Object.keys(roster.choices))}. Choose one of those.`,
    );
  }
  const options = presenterOf({ game: game.id }).parseOptions(typed);
  if (!options.ok) return options;
  return service.create({ game, host, star, options: options.value, terms, filler, guildId: guild.id, channelId });
}
