import type { Command } from "commander";
import type { RunTerms } from "../../arena/resume/terms.ts";
import type { Tally, Timing } from "../../arena/tally.ts";

/** What `arena --json` prints. */
export interface RunResult extends Tally {
  terms: RunTerms;
  timing?: Timing;
}

/** What a run's folder keeps. */
export interface KeptResult extends RunResult {
  /** Plays the run again. */
  command: string;
}

/** These say where and how fast a result is given, and not what it is. */
const NOT_TERMS = ["out", "save", "log", "threads", "json"];

const quoted = (word: string): string => (/^[\w%+,./:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The flags as they were typed, and the seed even if it was not. */
export function commandLine(command: Command): string {
  const words = command.options.flatMap((option) => {
    const name = option.attributeName();
    if (NOT_TERMS.includes(name) || (command.getOptionValueSource(name) !== "cli" && name !== "seed")) return [];
    const value: boolean | string | string[] = command.getOptionValue(name);
    const flag = option.long ?? "";
    if (typeof value === "boolean") return flag;
    return option.variadic ? [flag, ...[value].flat()] : [value].flat().flatMap((each) => [flag, each]);
  });
  return ["npx", "fogbound", "arena", ...words.map(quoted)].join(" ");
}
