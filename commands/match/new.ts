import { rosters } from "../../src/agents/registry.ts";
import { defineCommand, say } from "../../src/discord/command.ts";
import { PRESS_TERMS } from "../../src/discord/lobby-card.ts";
import { listed } from "../../src/discord/phrases.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { FOG_TERMS } from "../../src/discord/territory/presenter.ts";
import { GAMES } from "../../src/games/registry.ts";
import { ok, refuse } from "../../src/games/result.ts";
import { makeDuration, parseTurnLength } from "../../src/match/duration.ts";
import { DEFAULT_TERMS, pressSchema } from "../../src/match/terms.ts";

const choicesOf = (terms: Record<string, string>): { name: string; value: string }[] =>
  Object.entries(terms).map(([value, name]) => ({ name, value }));

export const matchNew = defineCommand({
  name: "match new",
  description: "Open a lobby in this channel, and take a seat",
  options: {
    game: { description: "Which game", choices: GAMES.map(({ id, title }) => ({ name: title, value: id })) },
    turn: { description: "How long a turn lasts, such as 10m, 12h or 2 days (default: 24h)", maxLength: 60 },
    fog: { description: "How much of the map is hidden", choices: choicesOf(FOG_TERMS) },
    press: { description: "How players may write to each other", choices: choicesOf(PRESS_TERMS) },
    fixed: { description: "Wait for each deadline even when all are ready", type: "boolean" },
  },
  async run({ service, person, guild, channelId }, typed) {
    if (!guild) return refuse("A match needs a channel for its recaps. Use /match new in a server.");
    if (guild.lacking.length > 0) {
      return refuse(
        `I can't run a match here without ${listed(guild.lacking)}. Ask a moderator to allow that, or use another channel.`,
      );
    }
    const game = typed.game === undefined ? GAMES[0] : GAMES.find(({ id }) => id === typed.game);
    const filler = game && rosters[game.id]?.standard;
    if (!game || !filler) return refuse(`The games are: ${GAMES.map(({ id }) => id).join(", ")}.`);
    const turnMs = typed.turn === undefined ? ok(DEFAULT_TERMS.turnMs) : parseTurnLength(typed.turn);
    if (!turnMs.ok) return turnMs;
    const press = pressSchema.safeParse(typed.press ?? DEFAULT_TERMS.press);
    if (!press.success) return refuse(`Press can be ${pressSchema.options.join(", ")}.`);
    const options = presenterOf({ game: game.id }).parseOptions(typed);
    if (!options.ok) return options;

    const terms = { turnMs: turnMs.value, press: press.data, fixed: typed.fixed === "true" };
    const made = await service.create({
      game,
      host: person,
      options: options.value,
      terms,
      filler,
      guildId: guild.id,
      channelId,
    });
    if (!made.ok) return made;
    return say(
      `You are hosting **${made.value.name}**, with turns of ${makeDuration(terms.turnMs)}. Press **Start** on its card once your friends have joined.`,
    );
  },
});
