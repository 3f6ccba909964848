import { type Finding, fine, trouble } from "../ops/finding.ts";
import { SECOND } from "../time/units.ts";
import { endpointAt, type LlmSettings } from "./endpoint.ts";

const ADVICE: Partial<Record<number, string>> = {
  401: "Check LLM_API_KEY.",
  403: "Check that LLM_API_KEY may use it.",
  404: "Check its name in LLM_MODELS, and that LLM_BASE_URL ends as your provider says, usually in /v1.",
  429: "Check your credit and rate limits with the provider.",
};

/** One short question to each model, which no budget counts. */
export async function checkModels(settings: LlmSettings | undefined): Promise<Finding[]> {
  if (!settings) return [];
  const endpoint = endpointAt(settings);
  const findings: Finding[] = [];
  // In turn, since a local server has room for one model at a time.
  for (const model of settings.models) {
    const signal = AbortSignal.timeout(settings.timeoutMs);
    const answer = await endpoint(model, [{ role: "user", content: "Answer with one word: ready" }], signal);
    const lapse = (why: string, advice = "Check LLM_BASE_URL, and read the endpoint's log."): Finding =>
      trouble(`The model ${model} ${why}, so a built-in player would take its turns. ${advice}`);
    if ("text" in answer)
      findings.push(answer.text.trim() ? fine(`The model ${model} answers.`) : lapse("says nothing"));
    else if (signal.aborted)
      findings.push(lapse(`took over ${settings.timeoutMs / SECOND} s`, "Raise LLM_TIMEOUT_SECONDS."));
    else findings.push(lapse(`failed (${[answer.status, answer.cause].join(" ").trim()})`, ADVICE[answer.status ?? 0]));
  }
  return findings;
}
