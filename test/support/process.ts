import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

const MAIN = resolve("dist/src/main.js");

/** The built `fogbound`, with only the settings given, in a folder that holds no .env. */
export function runFogbound(args, env, cwd) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (output[stream] += text));
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  return {
    ended,
    output,
    async prints(pattern) {
      while (!pattern.test(output.stdout)) {
        const early = await Promise.race([once(child.stdout, "data").then(() => undefined), ended]);
        if (early) throw new Error(`fogbound ended with ${early.code}: ${early.stderr}`);
      }
      return pattern.exec(output.stdout);
    },
    kill(signal) {
      child.kill(signal);
      return ended;
    },
  };
}
