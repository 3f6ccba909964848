import { defineCommand, say } from "../../src/discord/interactions/command.ts";
import {
  botsOption,
  chosenGame,
  gameOption,
  openMatch,
  settingsOf,
  threadOption,
  whereabouts,
} from "../../src/discord/interactions/open-match.ts";
import { termOptions, termsFrom } from "../../src/discord/interactions/term-options.ts";
import { scheduleLines } from "../../src/discord/messages/lobby-card.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { GAMES } from "../../src/games/registry.ts";
import { refuse } from "../../src/games/result.ts";
import { hasLetters } from "../../src/match/terms.ts";
import { makeDuration } from "../../src/time/duration.ts";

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
    "open-letters": {
      description: "Open every letter at the end, for anyone to read (default: they stay private)",
      type: "boolean",
    },
    ...settingsOf(...GAMES.slice(1)),
  },
  async run(call, typed) {
    const game = chosenGame(typed);
    if (!game.ok) return game;
    const rules = call.guild && (await call.service.servers.rules(call.guild.id));
    const terms = termsFrom(typed, game.value, call.service.now(), rules?.defaults);
    if (!terms.ok) return terms;
    const openLetters = typed["open-letters"] === "true";
    if (openLetters && game.value.silent)
      return refuse(`${game.value.title} has no letters to open. Leave out “open-letters”.`);
    if (openLetters && !hasLetters(terms.value.press)) {
      return refuse(
        `With press “${terms.value.press}” there are no private letters to open. Leave out “open-letters”, or choose another “press”.`,
      );
    }
    const made = await openMatch(call, game.value, typed, { ...terms.value, ...(openLetters && { openLetters }) });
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
