import { defineCommand, say } from "../../src/discord/command.ts";
import { PRESS_TERMS } from "../../src/discord/lobby-card.ts";
import { ok, refuse } from "../../src/games/result.ts";
import { makeDuration, parseTurnLength } from "../../src/match/duration.ts";
import { DEFAULT_TERMS, pressSchema } from "../../src/match/terms.ts";
import { botsOption, choicesOf, fogOption, found, gameOption } from "./found.ts";

export const matchNew = defineCommand({
  name: "match new",
  description: "Open a lobby in this channel, and take a seat",
  options: {
    game: gameOption,
    turn: { description: "How long a turn lasts, such as 10m, 12h or 2 days (default: 24h)", maxLength: 60 },
    fog: fogOption,
    press: { description: "How players may write to each other", choices: choicesOf(PRESS_TERMS) },
    fixed: { description: "Wait for each deadline even when all are ready", type: "boolean" },
    bots: botsOption,
  },
  async run(call, typed) {
    const turnMs = typed.turn === undefined ? ok(DEFAULT_TERMS.turnMs) : parseTurnLength(typed.turn);
    if (!turnMs.ok) return turnMs;
    const press = pressSchema.safeParse(typed.press ?? DEFAULT_TERMS.press);
    if (!press.success) return refuse(`Press can be ${pressSchema.options.join(", ")}.`);
    const made = await found(call, typed, { turnMs: turnMs.value, press: press.data, fixed: typed.fixed === "true" });
    if (!made.ok) return made;
    return say(
      `You are hosting **${made.value.name}**, with turns of ${makeDuration(turnMs.value)}. Press **Start** on its card once your friends have joined.`,
    );
  },
});
