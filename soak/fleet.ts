import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { isRedisAway } from "../src/store/connect.ts";
import type { Life } from "./evidence.ts";

export const SPLIT = ["gateway", "worker-1", "worker-2", "worker-3"];
export const ALONE = ["all"];

interface Member {
  child: ChildProcessWithoutNullStreams;
  life: Life;
  running: boolean;
  closed: Promise<unknown>;
}

const ERROR_LEVEL = 50;
const SKEWED_CLOCK = new URL("skewed-clock.js", import.meta.url).href;
/** What the operator is rightly told of a fault that the run inflicts. */
const INFLICTED = /^Discord has (banned|quarantined)/;

function faultIn(line: string): string | undefined {
  if (!line.startsWith("{") || !line.endsWith("}")) return undefined;
  const { level, msg, err }: { level: number; msg: string; err?: { type: string; message: string } } = JSON.parse(line);
  const away = err && isRedisAway(Object.assign(new Error(err.message), { name: err.type }));
  return level >= ERROR_LEVEL && !away && !INFLICTED.test(msg) ? `logged “${msg}”: ${err?.message}` : undefined;
}

/** The `fogbound start` processes. Like Docker, it starts again any that exits. */
export class Fleet {
  /** When the latest process was started, not counting those that exited by themselves. */
  startedAt = Date.now();
  readonly lives: Life[] = [];
  readonly mishaps: string[] = [];
  readonly #members = new Map<string, Member>();
  readonly #main: string;
  readonly #dir: string;
  readonly #env: Record<string, string>;

  constructor(main: string, dir: string, env: Record<string, string>) {
    this.#main = main;
    this.#dir = dir;
    this.#env = env;
  }

  get names(): string[] {
    return [...this.#members.keys()];
  }

  isRunning(name: string): boolean {
    return this.#members.get(name)?.running ?? false;
  }

  start(name: string): void {
    this.startedAt = Date.now();
    this.#spawn(name);
  }

  #spawn(name: string): void {
    const role = name.replace(/-\d$/, "");
    const child = spawn(process.execPath, ["--import", SKEWED_CLOCK, this.#main, "start", "--role", role], {
      cwd: this.#dir,
      env: this.#env,
    });
    const life: Life = { name, memory: [], seconds: 0 };
    const member: Member = { child, life, running: false, closed: once(child, "close") };
    const born = Date.now();
    let lastWords = "";
    this.lives.push(life);
    this.#members.set(name, member);
    const note = (line: string): void => appendFileSync(join(this.#dir, "processes.log"), `${name} ${line}\n`);
    createInterface(child.stdout).on("line", (line) => {
      note(line);
      if (line.startsWith("Fogbound is running")) member.running = true;
      const fault = faultIn(line);
      if (fault) this.mishaps.push(`${name} ${fault}`);
    });
    createInterface(child.stderr).on("line", (line) => {
      note(line);
      lastWords = `${lastWords} ${line}`.slice(0, 300);
    });
    child.on("close", (code) => {
      life.seconds = (Date.now() - born) / 1000;
      if (this.#members.get(name) !== member) return;
      // To refuse to start without Redis or Discord is right.
      const refused = !member.running && /^ (Cannot (reach Redis|log in|register)|Discord has banned)/.test(lastWords);
      if (!refused) this.mishaps.push(`${name} exited with ${code}:${lastWords}`);
      this.#spawn(name);
    });
  }

  /** Moves one process's wall clock by hours, and neither Redis's nor any other's. */
  stepClock(name: string): void {
    this.#members.get(name)?.child.kill("SIGUSR2");
  }

  async kill(names = this.names): Promise<void> {
    const doomed = names.flatMap((name) => this.#members.get(name) ?? []);
    for (const name of names) this.#members.delete(name);
    for (const { child } of doomed) child.kill("SIGKILL");
    await Promise.all(doomed.map(({ closed }) => closed));
  }

  async sampleMemory(): Promise<void> {
    const members = [...this.#members.values()].filter(({ running }) => running);
    const pids = members.map(({ child }) => child.pid).join();
    // `ps` fails when all of them have just been killed.
    const { stdout } = await promisify(execFile)("ps", ["-o", "pid=,rss=", "-p", pids]).catch(() => ({ stdout: "" }));
    for (const line of stdout.trim().split("\n")) {
      const [pid, kilobytes] = line.trim().split(/\s+/).map(Number);
      if (kilobytes) members.find(({ child }) => child.pid === pid)?.life.memory.push(kilobytes / 1024);
    }
  }
}
