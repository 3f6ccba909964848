import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

/** Linux counts CPU time in hundredths of a second. */
const MS_A_TICK = 10;

export interface Launch {
  main: string;
  dir: string;
  env: Record<string, string>;
}

/** One `fogbound start`. */
export interface Running {
  /** From the spawn until it said that it was running. */
  readyMs: number;
  /** Of all its threads, and of the one that answers. */
  cpuMs(): { all: number; main: number };
  peakMegabytes(): number;
  stop(): Promise<unknown>;
}

function cpuIn(file: string): number {
  const fields = readFileSync(file, "utf8").replace(/.*\) /, "").split(" ");
  return (Number(fields[11]) + Number(fields[12])) * MS_A_TICK;
}

/** If PROFILE names a folder, each thread leaves a CPU profile there. Each kind of warning is shown once. */
export async function launch({ main, dir, env }: Launch, role: string): Promise<Running> {
  const { PROFILE } = process.env;
  const flags = PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${resolve(PROFILE)}`] : [];
  const began = performance.now();
  const child = spawn(process.execPath, [...flags, main, "start", "--role", role], {
    cwd: dir,
    env: { ...env, HTTP_PORT: "0", LOG_LEVEL: "warn" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const kill = (): boolean => child.kill("SIGKILL");
  process.once("exit", kill);
  const closed = once(child, "close").finally(() => process.off("exit", kill));
  const logged = new Set<string>();
  await new Promise((ready, failed) => {
    createInterface(child.stdout).on("line", (line) => {
      if (line.startsWith("Fogbound is running")) ready(line);
      if (!line.startsWith("{")) return;
      const { msg, err }: { msg: string; err?: Error } = JSON.parse(line);
      if (!logged.has(msg)) console.error(`  The bot logged “${msg}”${err ? `: ${err.message}` : ""}`);
      logged.add(msg);
    });
    closed.then(([code]) => failed(new Error(`fogbound start --role ${role} ended with ${code}`)));
  });
  const proc = `/proc/${child.pid}`;
  return {
    readyMs: performance.now() - began,
    cpuMs: () => ({ all: cpuIn(`${proc}/stat`), main: cpuIn(`${proc}/task/${child.pid}/stat`) }),
    peakMegabytes: () => (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`${proc}/status`, "utf8"))?.[1]) * 1024) / 1e6,
    stop() {
      child.kill("SIGTERM");
      return closed;
    },
  };
}
