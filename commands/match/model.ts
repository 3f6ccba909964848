import { type Call, type Options, say } from "../../src/discord/interactions/command.ts";
import { inMatch, UNUSABLE } from "../../src/discord/interactions/which-match.ts";
import { escapeLine, oneLine } from "../../src/discord/text/escape.ts";
import { ok, type Result, refuse } from "../../src/games/result.ts";
import { PERSONA_LENGTH } from "../../src/match/limits.ts";
import type { ComputerChoice } from "../../src/match/match.ts";

const fitting = (models: readonly string[], typed: string): string[] =>
  models.filter((model) => model.toLowerCase().includes(typed.trim().toLowerCase()));

export const modelOptions = {
  model: {
    description: "Which of this bot's language models",
    suggest: async ({ models = [] }: Call, typing: string) =>
      fitting(models, typing).map((model) => ({ name: model, value: model })),
  },
  persona: {
    description: "Who it should be, in a sentence. Everyone can read this.",
    maxLength: PERSONA_LENGTH,
    returnOnRefusal: true,
  },
} as const satisfies Options;

export function parseModel({ models = [] }: Call, typed = "", persona = ""): Result<ComputerChoice> {
  if (models.length === 0) return refuse("Whoever runs this bot has not set up a language model.");
  const exact = models.filter((model) => model.toLowerCase() === typed.trim().toLowerCase());
  const [model, other] = exact.length > 0 ? exact : fitting(models, typed);
  if (!model || other) return refuse(`Choose one of these models: ${models.join(", ")}.`);
  return ok({ agent: "llm", model, ...(oneLine(persona) && { persona: oneLine(persona) }) });
}

export const matchModel = inMatch({
  name: "match model",
  description: "Give an open seat in your lobby to a language model",
  options: modelOptions,
  mismatch: ({ match }) => (match.phase === "lobby" ? 0 : UNUSABLE),
  async run(call, { matchId }, { model, persona }) {
    const choice = parseModel(call, model, persona);
    if (!choice.ok) return choice;
    const seated = await call.service.apply(matchId, {
      type: "seat-computer",
      by: call.person.id,
      computer: choice.value,
    });
    return seated.ok ? say(`${escapeLine(choice.value.model ?? "")} has a seat in **${seated.value.name}**.`) : seated;
  },
});
