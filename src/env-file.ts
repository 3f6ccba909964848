import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { Complaint } from "./complaint.ts";
import { nearest } from "./games/spelling.ts";

export interface EnvFile {
  values: Record<string, string>;
  /** A sentence on each line that does not do what it seems to. None quotes a value, which may be a secret. */
  warnings: string[];
}

/** Docker Compose reads the same file. */
const NOT_OURS = /^COMPOSE_/;

function textOf(file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (cause) {
    throw new Complaint(`Cannot read ${file}: it must be a file that this user may read, saved as UTF-8.`, { cause });
  }
}

function unknown(name: string, settings: readonly string[]): string {
  const plain = name.toLowerCase().replace(/[^a-z]/g, "");
  const spelt = new Map(settings.map((setting) => [setting.toLowerCase().replaceAll("_", ""), setting]));
  const [partial, rival] = [...spelt.keys()].filter((known) => known.endsWith(plain) || plain.endsWith(known));
  const guess = spelt.get(nearest(plain, [...spelt.keys()]) ?? (rival ? "" : (partial ?? "")));
  // What stands before the = of a pasted key is no name.
  const shown = /^[A-Za-z_.-]{1,30}$/.test(name) ? name : "its name";
  return `${shown} is not a setting, so it is ignored. ${guess ? `Did you mean ${guess}?` : ".env.example lists them."}`;
}

/** Reads the `settings` in it, in any case. A blank value sets nothing, so it never undoes an earlier line. */
export function readEnvFile(file: string, settings: readonly string[]): EnvFile {
  const read: EnvFile = { values: {}, warnings: [] };
  if (!existsSync(file)) return read;
  const text = textOf(file);
  const whole = parse(text);
  const wrapped = Object.values(whole).flatMap((value) => value.split("\n").slice(1));
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const warn = (sentence: string): number => read.warnings.push(`${file}, line ${index + 1}: ${sentence}`);
    if (/^\s*(#|$)/.test(line) || wrapped.includes(line.replace(/["'`].*/, ""))) continue;
    const [[name, begun] = []] = Object.entries(parse(line));
    if (name === undefined) warn("it is not of the form NAME=value, so it is ignored.");
    if (!name || !begun?.trim() || NOT_OURS.test(name)) continue;
    const value = whole[name]?.includes("\n") ? whole[name] : begun;
    const setting = name.toUpperCase().replace(/[-.]/g, "_");
    if (!settings.includes(setting)) {
      warn(unknown(name, settings));
      continue;
    }
    if (setting !== name) warn(`${name} is read as ${setting}. Write it so, since Docker Compose will not.`);
    if ((read.values[setting] ?? value) !== value) warn(`${setting} is set again, and this later value is used.`);
    if (line.includes(`${value}#`) && !/=\s*["'`]/.test(line))
      warn(`${setting} ends at its #, which begins a comment. Put the value in quotes to keep all of it.`);
    read.values[setting] = value;
  }
  return read;
}
