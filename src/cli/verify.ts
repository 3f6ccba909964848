import { Command } from "commander";
import { Complaint } from "../complaint.ts";
import { verify } from "../replay/verify.ts";
import { inert, readReplay } from "./replay-file.ts";

const bullets = (lines: readonly string[]): string => lines.map((line) => `- ${inert(line)}`).join("\n");

export function verifyCommand(): Command {
  return new Command("verify")
    .description("play a finished match again from its seed and orders, and name the first difference")
    .argument("<file>", "a replay's JSON, from /replay or arena --save")
    .option("--hash <text>", "the seed's SHA-256, from the match's first post")
    .action(async (file: string, { hash }: { hash?: string }) => {
      const proof = verify(await readReplay(file), hash);
      if (!proof.ok) throw new Complaint(`Not verified. ${inert(proof.reason)}`);
      const { outcome, proved, unproved } = proof.value;
      console.log(`Verified: ${inert(outcome)}\n\nProved:\n${bullets(proved)}\n\nNot proved:\n${bullets(unproved)}`);
    });
}
