import { writeFile } from "node:fs/promises";
import { extname } from "node:path";
import { Command } from "commander";
import { Complaint } from "../complaint.ts";
import type { Result } from "../games/result.ts";
import type { Replay } from "../replay/replay.ts";
import { verify } from "../replay/verify.ts";
import { inert, readReplay } from "./replay-file.ts";

/** By extension. Each is loaded when it is wanted, so that no other command pays for the canvas. */
const MAKERS: Partial<Record<string, (replay: Replay) => Promise<Result<string | Uint8Array>>>> = {
  ".html": async (replay) => (await import("../pool/replay-page.ts")).replayPage(replay),
  ".gif": async (replay) => (await import("../pool/film.ts")).drawFilm(replay),
};

export function replayCommand(): Command {
  return new Command("replay")
    .description("show a finished match of Territory as a web page or an animated GIF")
    .argument("<file>", "a replay's JSON, from /replay or arena --save")
    .requiredOption("--out <file>", "what to write: a name that ends in .html or .gif")
    .action(async (file: string, { out }: { out: string }) => {
      const make = MAKERS[extname(out).toLowerCase()];
      if (!make) throw new Complaint(`--out must end in .html or .gif, and ${inert(JSON.stringify(out))} does not.`);
      const replay = await readReplay(file);
      // Only a match that could have happened is drawn.
      const proof = verify(replay);
      if (!proof.ok)
        throw new Complaint(`${inert(file)} does not verify, so nothing was written. ${inert(proof.reason)}`);
      const made = await make(replay);
      if (!made.ok) throw new Complaint(inert(made.reason));
      await writeFile(out, made.value).catch((error: Error) => {
        throw new Complaint(inert(`Cannot write ${out}: ${error.message}.`));
      });
      console.log(`Wrote ${inert(out)}.`);
    });
}
