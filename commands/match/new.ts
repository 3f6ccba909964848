import { defineCommand, say } from "../../src/discord/command.ts";
import { scheduleLines } from "../../src/discord/lobby-card.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { GAMES } from "../../src/games/registry.ts";
import { makeDuration } from "../../src/match/duration.ts";
import { botsOption, chosenGame, found, gameOption, settingsOf, threadOption, whereabouts } from "./found.ts";
import { termOptions, termsFrom } from "./terms.ts";

const { turn, ...laterTerms } = termOptions;

export const matchNew = defineCommand({
  name: "match new",
  description: "Open a lobby in this channel, and take a seat",
  options: {
    game: gameOption,
    turn,
    ...settingsOf(GAMES[0]),
    ...laterTerms,
    thread: threadOption,
    bots: botsOption,
    ...settingsOf(...GAMES.slice(1)),
  },
  async run(call, typed) {
    const game = chosenGame(typed);
    if (!game.ok) return game;
    const rules = call.guild && (await call.service.servers.rules(call.guild.id));
    const terms = termsFrom(typed, game.value, call.service.now(), rules?.defaults);
    if (!terms.ok) return terms;
    const made = await found(call, game.value, typed, terms.value);
    if (!made.ok) return made;
    const { turnMs, schedule } = terms.value;
    const lines = [
      `You are hosting **${made.value.name}**${whereabouts(call, made.value)}, with ${presenterOf(made.value).words.turn}s of ${makeDuration(turnMs)}. Press **Start** on its card once your friends have joined.`,
      ...scheduleLines(made.value),
      ...(typed.zone && !schedule ? ["-# `zone` changes nothing without `at`, `skip` or `quiet`."] : []),
    ];
    return say(lines.join("\n"));
  },
});
