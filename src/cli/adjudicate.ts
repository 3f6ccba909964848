import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Command } from "commander";
import { Complaint } from "../complaint.ts";
import { MAX_SCENARIO_BYTES, MAX_SCENARIO_REGIONS, MAX_SCENARIOS } from "../games/territory/limits.ts";
import { adjudicate } from "../games/territory/scenario/adjudication.ts";
import { makeAdjudication } from "../games/territory/scenario/adjudication-text.ts";
import { readScenario } from "../games/territory/scenario/scenario.ts";
import { fitsLimits, type JsonLimits } from "../json-limits.ts";

/** The longest list has room for every border between the most regions, given from both sides. */
const LIMITS = { depth: 20, entries: MAX_SCENARIO_REGIONS ** 2, values: 2_000_000 } satisfies JsonLimits;

async function readJson(file: string): Promise<unknown> {
  // Reading stops one byte past the limit, so that a huge file or an endless pipe is refused at once.
  const bytes = await buffer(createReadStream(file, { end: MAX_SCENARIO_BYTES })).catch((error: Error) => {
    throw new Complaint(`Cannot read ${file}: ${error.message}.`);
  });
  if (bytes.length > MAX_SCENARIO_BYTES) {
    throw new Complaint(`${file} is larger than ${MAX_SCENARIO_BYTES / 1e6} MB: split it into several files.`);
  }
  const text = new TextDecoder().decode(bytes);
  if (!fitsLimits(text, LIMITS)) {
    throw new Complaint(
      `${file} holds too much: the most is ${LIMITS.depth} levels of nesting, ${LIMITS.entries} entries in a list and ${LIMITS.values} values in all.`,
    );
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = (error as Error).message.replace(/[\s\p{Cc}]+/gu, " ");
    throw new Complaint(`${file} is not JSON in UTF-8: ${cause}.`);
  }
}

async function report(file: string, json: boolean): Promise<string> {
  const data = await readJson(file);
  const many = Array.isArray(data);
  const entries: unknown[] = many ? data : [data];
  if (entries.length > MAX_SCENARIOS) {
    throw new Complaint(`${file} holds ${entries.length} scenarios, and the most is ${MAX_SCENARIOS}: split it.`);
  }
  const scenarios = entries.map((entry, index) => {
    const scenario = readScenario(entry);
    if (!scenario.ok) throw new Complaint(`In ${many ? `scenario ${index + 1} of ` : ""}${file}, ${scenario.reason}.`);
    return scenario.value;
  });
  if (json) {
    const results = scenarios.map(adjudicate);
    return JSON.stringify(many ? results : results[0], null, 2);
  }
  return scenarios
    .map(
      (scenario, index) =>
        `${many ? `Scenario ${index + 1}\n` : ""}${makeAdjudication(scenario, adjudicate(scenario))}`,
    )
    .join("\n\n");
}

export function adjudicateCommand(): Command {
  return new Command("adjudicate")
    .description("play one turn of Territory from a scenario file")
    .argument("<file>", "JSON: one scenario, or an array of them")
    .option("--json", "print the result as JSON")
    .action(async (file: string, options: { json?: boolean }) => {
      console.log(await report(file, options.json === true));
    });
}
