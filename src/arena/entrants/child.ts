import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import type { Duplex } from "node:stream";
import { setImmediate as nextPoll, setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "../../time/units.ts";
import type { Cause } from "../conduct.ts";
import { quoted } from "../loop/programs.ts";

/**
 * Runs the command, $1, beside a watcher that waits for descriptor 3 to close. Only the arena holds the other end, so
 * that happens however the arena ends, SIGKILL included. The watcher then kills the process group. On Linux it first
 * kills whatever has left the group, as `timeout` does, which it knows by the mark $2 in its environment.
 */
const WATCHED = `(
  trap '' HUP INT TERM
  read -r _ <&3
  for file in $(grep -lsF "FOGBOUND_PROGRAM=$2" /proc/[0-9]*/environ); do
    file=\${file#/proc/}
    kill -s KILL "\${file%/*}"
  done
  kill -s KILL 0
) >/dev/null 2>&1 &
FOGBOUND_PROGRAM=$2 exec /bin/sh -c "$1" 3<&-`;

export const MOST_ANSWER_CHARACTERS = 250_000;

/** A decision that was lost, and a sentence on how. */
export interface Lapse {
  cause: Cause;
  how: string;
}

function exitWords(code: number | null, signal: string | null): string {
  if (code === 127) return "Its command was not found.";
  if (code === 126) return "Its command could not be run.";
  return signal ? `It was killed by ${signal}.` : `It exited with code ${code} before it answered.`;
}

/** One run of a program's command. After a lapse its lines could answer the wrong question, so it is of no more use. */
export class Child {
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #lifeline: Duplex | undefined;
  readonly #closed: Promise<void>;
  #partLine = "";
  #printed = 0;
  #lapse: Lapse | undefined;
  #hear: ((heard: string | Lapse) => void) | undefined;

  constructor(command: string, onStderr: (text: string) => void) {
    // With a token, a program that can also play over HTTP would do that.
    const { FOGBOUND_TOKEN: _, ...env } = process.env;
    this.#process = spawn("/bin/sh", ["-c", WATCHED, "sh", command, randomUUID()], {
      detached: true,
      stdio: ["pipe", "pipe", "pipe", "pipe"],
      env: { PYTHONUNBUFFERED: "1", ...env },
    });
    const { stdin, stdout, stderr, stdio } = this.#process;
    this.#lifeline = stdio[3] as Duplex | undefined;
    // A broken pipe means that it has exited, which is reported when it closes.
    for (const pipe of [stdin, this.#lifeline]) pipe?.on("error", () => {});
    stdout.setEncoding("utf8").on("data", (text: string) => this.#read(text));
    stderr.setEncoding("utf8").on("data", onStderr);
    this.#process.on("exit", () => this.#lifeline?.destroy());
    this.#process.on("error", ({ message }) => this.#fail("crash", `It could not be started: ${message}.`));
    this.#closed = new Promise((resolve) => {
      this.#process.on("close", (code, signal) => resolve(this.#fail("crash", exitWords(code, signal))));
    });
  }

  tell(message: object): void {
    this.#process.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Its next line that is not blank. */
  async ask(message: object, timeoutMs: number): Promise<string | Lapse> {
    // Whatever it has printed by now is no answer to this.
    await nextPoll();
    if (this.#lapse) return this.#lapse;
    const how = `It printed no whole line in ${timeoutMs / SECOND} s. Flush after each answer, or raise --timeout.`;
    const timer = setTimeout(() => this.#fail("silence", how), timeoutMs);
    return new Promise<string | Lapse>((resolve) => {
      this.#hear = resolve;
      this.#printed = 0;
      this.tell(message);
    }).finally(() => clearTimeout(timer));
  }

  /** Ends it and all that it started. With `graceMs`, it may first leave by itself when its input ends. */
  async stop(graceMs = 0): Promise<void> {
    const { stdin, stdout, stderr } = this.#process;
    const closedWithin = (ms: number): Promise<void> =>
      Promise.race([this.#closed, sleep(ms, undefined, { ref: false })]);
    if (graceMs > 0) {
      stdin.end();
      await closedWithin(graceMs);
    }
    this.#lifeline?.destroy();
    await closedWithin(5 * SECOND);
    this.#process.kill("SIGKILL");
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
  }

  #read(text: string): void {
    this.#printed += text.length;
    const lines = (this.#partLine + text).split("\n");
    this.#partLine = lines.pop() ?? "";
    if (this.#printed > MOST_ANSWER_CHARACTERS)
      this.#fail("flood", `It printed over ${MOST_ANSWER_CHARACTERS.toLocaleString("en")} characters for one answer.`);
    for (const line of lines) {
      if (this.#lapse || !line.trim()) continue;
      if (this.#hear) this.#answer(line.trim());
      else this.#fail("nonsense", `It printed ${quoted(line)} unasked. Answer only "turn", and with one line.`);
    }
  }

  #answer(heard: string | Lapse): void {
    this.#hear?.(heard);
    this.#hear = undefined;
  }

  #fail(cause: Cause, how: string): void {
    this.#lapse ??= { cause, how };
    this.#process.stdout.removeAllListeners("data").resume();
    this.#answer(this.#lapse);
  }
}
