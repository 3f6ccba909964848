import { type Call, type Options, say } from "../../src/discord/command.ts";
import { escapeLine, oneLine } from "../../src/discord/escape.ts";
import { ok, type Result, refuse } from "../../src/games/result.ts";
import { PERSONA_LENGTH } from "../../src/match/limits.ts";
import type { Hire } from "../../src/match/match.ts";
import { inMatch, UNFIT } from "../which-match.ts";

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
    precious: true,
  },
} as const satisfies Options;

export function parseHire({ models = [] }: Call, typed = "", persona = ""): Result<Hire> {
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
  misfit: ({ match }) => (match.phase === "lobby" ? 0 : UNFIT),
  async run(call, { matchId }, { model, persona }) {
    const hire = parseHire(call, model, persona);
    if (!hire.ok) return hire;
    const seated = await call.service.apply(matchId, {
      type: "seat-computer",
      by: call.person.id,
      computer: hire.value,
    });
    return seated.ok ? say(`${escapeLine(hire.value.model ?? "")} has a seat in **${seated.value.name}**.`) : seated;
  },
});
