import { defineCommand, say } from "../../src/discord/command.ts";
import { PRESS_TERMS } from "../../src/discord/lobby-card.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { GAMES } from "../../src/games/registry.ts";
import { ok, refuse } from "../../src/games/result.ts";
import { makeDuration, parseTurnLength } from "../../src/match/duration.ts";
import { DEFAULT_TERMS, pressSchema } from "../../src/match/terms.ts";
import { botsOption, choicesOf, chosenGame, found, gameOption, settingsOf } from "./found.ts";

const usualLengths = GAMES.map(({ id, title }) => `${title}: ${makeDuration(presenterOf({ game: id }).turnMs)}`);

export const matchNew = defineCommand({
  name: "match new",
  description: "Open a lobby in this channel, and take a seat",
  options: {
    game: gameOption,
    turn: { description: `How long a turn lasts, such as 10m or 2 days (${usualLengths.join("; ")})`, maxLength: 60 },
    ...settingsOf(GAMES[0]),
    press: { description: "How players may write to each other", choices: choicesOf(PRESS_TERMS) },
    fixed: { description: "Wait for each deadline even when all are ready", type: "boolean" },
    bots: botsOption,
    ...settingsOf(...GAMES.slice(1)),
  },
  async run(call, typed) {
    const game = chosenGame(typed);
    if (!game.ok) return game;
    const presenter = presenterOf({ game: game.value.id });
    const turnMs = typed.turn === undefined ? ok(presenter.turnMs) : parseTurnLength(typed.turn);
    if (!turnMs.ok) return turnMs;
    const press = pressSchema.safeParse(typed.press ?? DEFAULT_TERMS.press);
    if (!press.success) return refuse(`Press can be ${pressSchema.options.join(", ")}.`);
    const made = await found(call, game.value, typed, {
      turnMs: turnMs.value,
      press: press.data,
      fixed: typed.fixed === "true",
    });
    if (!made.ok) return made;
    return say(
      `You are hosting **${made.value.name}**, with ${presenter.words.turn}s of ${makeDuration(turnMs.value)}. Press **Start** on its card once your friends have joined.`,
    );
  },
});
