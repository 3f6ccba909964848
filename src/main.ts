#!/usr/bin/env node
import { Command } from "commander";
import { Complaint } from "./complaint.ts";

const SUBCOMMANDS: Record<string, () => Promise<Command>> = {
  start: async () => (await import("./cli/start.ts")).startCommand((await import("../commands/registry.ts")).registry),
  doctor: async () => (await import("./cli/doctor.ts")).doctorCommand(),
  backup: async () => (await import("./cli/backup.ts")).backupCommand(),
  restore: async () => (await import("./cli/backup.ts")).restoreCommand(),
  adjudicate: async () => (await import("./cli/adjudicate.ts")).adjudicateCommand(),
  arena: async () => (await import("./cli/arena.ts")).arenaCommand(),
  replay: async () => (await import("./cli/replay.ts")).replayCommand(),
  verify: async () => (await import("./cli/verify.ts")).verifyCommand(),
  experiment: async () => (await import("./cli/experiment.ts")).experimentCommand(),
};

// Only the one that is asked for is loaded. The help, and the answer to a misspelling, need them all.
const all = Object.entries(SUBCOMMANDS);
const asked = all.filter(([name]) => name === process.argv[2]);
const program = new Command("fogbound").description("Slow strategy games under fog, in Discord");
for (const [, load] of asked.length > 0 ? asked : all) program.addCommand(await load());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Complaint)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
