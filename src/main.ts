#!/usr/bin/env node
import { Command } from "commander";
import { registry } from "../commands/registry.ts";
import { adjudicateCommand } from "./cli/adjudicate.ts";
import { arenaCommand } from "./cli/arena.ts";
import { experimentCommand } from "./cli/experiment.ts";
import { replayCommand } from "./cli/replay.ts";
import { startCommand } from "./cli/start.ts";
import { verifyCommand } from "./cli/verify.ts";
import { Complaint } from "./complaint.ts";

const program = new Command("fogbound")
  .description("Slow strategy games under fog, in Discord")
  .addCommand(startCommand(registry))
  .addCommand(adjudicateCommand())
  .addCommand(arenaCommand())
  .addCommand(replayCommand())
  .addCommand(verifyCommand())
  .addCommand(experimentCommand());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Complaint)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
