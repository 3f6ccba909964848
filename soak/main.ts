import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { BREAKAGES } from "./breakages.ts";
import { checkMeasures, checkPromises } from "./check.ts";
import { KINDS } from "./plan.ts";
import { figures, findingLines } from "./report.ts";
import { soak } from "./run.ts";

const PROGRESS_MS = 15_000;

function faultCount(typed: string): number {
  const count = /^\d+$/.test(typed) ? Number(typed) : 0;
  if (count < KINDS.length) throw new InvalidArgumentError(`Give a whole number, ${KINDS.length} or more.`);
  return count;
}

const options = new Command("npm run soak --")
  .description("play matches on real processes under faults, and check that nothing was lost")
  .option("--seed <text>", "fixes the faults and the players' choices", "1")
  .option("--faults <count>", "how many (default: 1000, or 40 with --break)", faultCount)
  .option("--no-kills", "spare the bot's processes, to watch their memory over the whole run")
  .addOption(
    new Option("--break <bug>", "put a bug in a copy of the build, which the checker must catch").choices([
      ...Object.keys(BREAKAGES),
      "each",
    ]),
  )
  .parse()
  .opts<{ seed: string; faults?: number; kills: boolean; break?: string }>();

/** True if it went as it should: with no finding or, if the build was broken, with the right one. */
async function run(breakage?: string): Promise<boolean> {
  const { seed, kills, faults = breakage ? 40 : 1000 } = options;
  const dir = await mkdtemp(join(tmpdir(), "fogbound-soak-"));
  let toldAt = 0;
  const onProgress = (done: number, matches: number): void => {
    if (Date.now() - toldAt < PROGRESS_MS) return;
    toldAt = Date.now();
    console.error(`${breakage ?? `seed ${seed}`}: ${done} of ${faults} faults, ${matches} matches begun`);
  };
  const pace = {
    tables: breakage ? 4 : 6,
    ponderMs: 1500,
    stages: breakage ? 4 : 8,
    patienceMs: breakage ? 20_000 : 60_000,
  };
  const evidence = await soak({ dir, seed, faults, kills, breakage, onProgress, ...pace });
  const findings = [...checkPromises(evidence), ...(breakage ? [] : checkMeasures(evidence))];
  const passed = breakage
    ? findings.some(({ rule }) => BREAKAGES[breakage]?.rules.includes(rule))
    : findings.length === 0;
  const verdict = breakage ? `${breakage} was ${passed ? "caught" : "NOT caught"}.` : `${findings.length} findings.`;
  console.log([...(breakage ? [] : figures(evidence)), ...findingLines(findings), verdict].join("\n"));
  if (passed) await rm(dir, { recursive: true });
  else {
    await writeFile(join(dir, "evidence.json"), JSON.stringify({ findings, ...evidence }));
    console.log(`The evidence, the processes' log and Redis's files are in ${dir}`);
  }
  return passed;
}

// An exit, unlike a death by signal, lets the run end the processes that it started.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));
for (const breakage of options.break === "each" ? Object.keys(BREAKAGES) : [options.break]) {
  if (!(await run(breakage))) process.exitCode = 1;
}
