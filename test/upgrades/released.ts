import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { readBackup } from "../../src/ops/backup-file.ts";

export const RELEASED = resolve("test/cases/released");

/** The path of something that 8e6dad5 wrote. test/cases/released/README.md says what each holds. */
export const sample = (name: string) => resolve(RELEASED, "8e6dad5", name);

export const sampleJson = (name: string) => JSON.parse(readFileSync(sample(name), "utf8"));

export async function entriesOf(backup: string) {
  const entries = new Map();
  await readBackup(sample(backup), (entry) => entries.set(entry.key, entry));
  return [...entries.values()];
}

/** What the records in a key held as they were written, before any migration. */
export const recordsIn = ({ words }) =>
  words.filter((word) => word.startsWith('{"format":')).map((word) => JSON.parse(word).data);

export const turnsOf = ({ turns }) => turns.map(({ orders, result }) => ({ orders, result }));
