import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { type Entry, MODEL, modelIn } from "../arena/batch.ts";
import { newCap } from "../arena/entrants/cap.ts";
import { addToLog, type Models } from "../arena/entrants/model.ts";
import { USUAL_TIMEOUT_MS } from "../arena/entrants/program.ts";
import { USUAL_ROUNDS } from "../arena/loop/conditions.ts";
import { Complaint } from "../complaint.ts";
import { SECOND } from "../time/units.ts";
import { readCount } from "./flags.ts";

/** A turn's rounds then fall within one minute, like computers' in Discord, so the same limit on letters holds. */
const MOST_ROUNDS = 50;
const MOST_TIMEOUT_SECONDS = 86_400;
const MOST_SPENT = 10 ** 12;

/** The flags for programs and models, and how often they are asked. */
export interface EntrantFlags {
  program?: string[];
  timeout?: string;
  rounds?: string;
  maxCalls?: string;
  maxTokens?: string;
  log?: string;
  out?: string;
}

export const withEntrantFlags = (command: Command): Command =>
  command
    .allowExcessArguments()
    .hook("preAction", ({ args: [stray] }) => {
      if (stray === undefined) return;
      throw new Complaint(
        `${JSON.stringify(stray)} belongs to no flag. Quote whatever has spaces, as in --program mine="python3 my.py".`,
      );
    })
    .option(
      "--program <name=command>",
      'your own player, which then stands in --agents by its name: mine="python3 my.py". May be repeated',
      (text: string, earlier: string[] = []) => [...earlier, text],
    )
    .option(
      "--timeout <seconds>",
      `for one decision (default: ${USUAL_TIMEOUT_MS / SECOND} for a program, LLM_TIMEOUT_SECONDS for a model)`,
    )
    .option("--rounds <count>", `the most times that a seat is asked in a turn (default: ${USUAL_ROUNDS})`)
    .option("--max-calls <count>", "stop the run after so many calls to models (default: LLM_SERVER_CALLS)")
    .option("--max-tokens <count>", "or after so many tokens (default: LLM_SERVER_TOKENS)")
    .option(
      "--log <file>",
      "gets each prompt and reply of a model (default: models.jsonl in the --out or --save folder)",
    );

/** Quotes round a whole command reach us where no shell took them off, and would make one word of it. */
function unwrapped(command: string): string {
  const [, , inner] = /^(["'])((?:(?!\1).)+)\1$/s.exec(command) ?? [];
  return inner && !existsSync(inner) ? inner : command;
}

/** By name. Each command is left whole for the shell, which knows its quotes. */
export function readPrograms(typed: readonly string[], builtIn: readonly string[]): Record<string, string> {
  const programs = new Map<string, string>();
  for (const text of typed) {
    const [, name, command] = /^\s*([\p{L}\p{N}_][\p{L}\p{N}_.-]{0,39})\s*=\s*(\S.*)$/su.exec(text) ?? [];
    if (!name || !command) {
      throw new Complaint(
        `--program takes a name of one word and a command, as in --program mine="python3 my.py", not ${JSON.stringify(text)}.`,
      );
    }
    const isTaken = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
    if (builtIn.some(isTaken)) throw new Complaint(`${name} is a built-in player. Give your program another name.`);
    if ([...programs.keys()].some(isTaken)) throw new Complaint(`Two programs are called ${name}. Rename one.`);
    programs.set(name, unwrapped(command.trim()));
  }
  return Object.fromEntries(programs);
}

function readTimeout(text: string): number {
  const ms = Math.round(Number(/^\s*([\d.]+)\s*(s|secs?|seconds?)?\s*$/i.exec(text)?.[1]) * SECOND);
  if (ms >= 1 && ms <= MOST_TIMEOUT_SECONDS * SECOND) return ms;
  throw new Complaint(
    `--timeout must be a number of seconds from 0.001 to ${MOST_TIMEOUT_SECONDS}, such as 10 or 0.5, not ${JSON.stringify(text)}.`,
  );
}

export const readPace = ({ timeout, rounds }: EntrantFlags): Pick<Entry, "timeoutMs" | "rounds"> => ({
  timeoutMs: timeout === undefined ? undefined : readTimeout(timeout),
  rounds: rounds === undefined ? USUAL_ROUNDS : readCount("--rounds", rounds, MOST_ROUNDS),
});

/** The bot's settings serve, but for its list of models. */
async function settingsFor(names: readonly string[]): Promise<Models["settings"]> {
  const { loadSettings } = await import("../settings.ts");
  try {
    const { llm } = loadSettings({ ...process.env, LLM_MODELS: names.join() });
    if (llm) return llm;
  } catch (error) {
    // The bot's words for a missing address ask for LLM_MODELS too, which the arena does not need.
    if (!(error instanceof Complaint && error.message.startsWith("LLM_BASE_URL and LLM_MODELS"))) throw error;
  }
  throw new Complaint(`${MODEL}${names[0]} needs LLM_BASE_URL, an address like http://127.0.0.1:11434/v1.`);
}

/** Undefined if no model plays. */
export async function readModels(flags: EntrantFlags, { agents, timeoutMs, save }: Entry): Promise<Models | undefined> {
  const names = agents.flatMap((name) => modelIn(name) ?? []);
  if (names.length === 0) {
    const stray = Object.entries({ "max-calls": flags.maxCalls, "max-tokens": flags.maxTokens, log: flags.log }).find(
      ([, value]) => value !== undefined,
    );
    if (stray) throw new Complaint(`--${stray[0]} is for language models, and --agents has no ${MODEL}NAME.`);
    return undefined;
  }
  const llm = await settingsFor(names);
  const most = (flag: string, text: string | undefined, usual: number): number =>
    text === undefined ? usual : readCount(flag, text, MOST_SPENT);
  const cap = newCap({
    calls: most("--max-calls", flags.maxCalls, llm.perServerDay.calls),
    tokens: most("--max-tokens", flags.maxTokens, llm.perServerDay.tokens),
  });
  // Found out now, and not after a call has been paid for.
  if (flags.log !== undefined) addToLog(flags.log);
  const folder = flags.out ?? save;
  const log = flags.log ?? (folder === undefined ? undefined : join(folder, "models.jsonl"));
  return { settings: { ...llm, timeoutMs: timeoutMs ?? llm.timeoutMs }, cap, log };
}
