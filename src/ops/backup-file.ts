import { createHash, randomBytes } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { Complaint } from "../complaint.ts";
import { fitsLimits, type JsonLimits } from "../json-limits.ts";
import { migrate, versionOf } from "../migrations/chain.ts";
import { BACKUP_MIGRATIONS } from "../migrations/files.ts";
import { RECORD_MIGRATIONS } from "../migrations/records.ts";
import { type KeyEntry, keyEntrySchema } from "../store/backup/entries.ts";

// A backup is lines of JSON: a header, an entry a key, and the SHA-256 of all the lines before.
export const BACKUP_VERSION = versionOf(BACKUP_MIGRATIONS);

/** The header has each kind of record's version, and in `format` the highest, which is all that early releases read. */
const FORMATS = Object.fromEntries(Object.entries(RECORD_MIGRATIONS).map(([kind, chain]) => [kind, versionOf(chain)]));
const FORMAT = Math.max(...Object.values(FORMATS));

const OPENING = '{"fogbound":"backup",';
const headerSchema = z.object({
  version: z.int().min(1),
  format: z.int(),
  formats: z.record(z.string(), z.int()).optional(),
  at: z.iso.datetime(),
});
type Header = z.infer<typeof headerSchema>;
const sealSchema = z.object({ sha256: z.string() });

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EACCES: "this user is not allowed to",
  ENOSPC: "the disk is full",
};
const causeOf = ({ code = "", message }: NodeJS.ErrnoException): string => CAUSES[code] ?? message;
const isFileError = (error: unknown): error is NodeJS.ErrnoException =>
  error instanceof Error && "syscall" in error && !("address" in error);

/** In ASCII alone, so that no change of encoding harms it, and no letter holds what could be read as a line's end. */
const makeLine = (data: object): string =>
  `${JSON.stringify(data).replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;

const opensAsBackup = async (file: string): Promise<boolean> =>
  (await text(createReadStream(file, { end: 200 }))).trimStart().startsWith(OPENING);

async function* linesOf(batches: AsyncIterable<KeyEntry[]>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  const hashed = (lines: string): string => {
    hash.update(lines);
    return lines;
  };
  yield hashed(
    makeLine({
      fogbound: "backup",
      version: BACKUP_VERSION,
      format: FORMAT,
      formats: FORMATS,
      at: new Date().toISOString(),
    }),
  );
  for await (const entries of batches) yield hashed(entries.map(makeLine).join(""));
  yield makeLine({ sha256: hash.digest("hex") });
}

/** The file takes its name only once it is whole and on the disk. */
export async function writeBackup(
  name: string,
  batches: AsyncIterable<KeyEntry[]>,
  signal?: AbortSignal,
): Promise<void> {
  const file = await realpath(name).catch(() => name);
  const partial = `${file}.${randomBytes(4).toString("hex")}.partial`;
  try {
    const old = await stat(file).catch(() => undefined);
    if (old && !(old.isFile() && (old.size === 0 || (await opensAsBackup(file))))) {
      throw new Complaint(`${name} exists and is not a backup, so it was left alone: give the name of a new file.`);
    }
    const handle = await open(partial, "wx", 0o600);
    await writeFile(handle, linesOf(batches), { signal })
      .then(() => handle.sync())
      .finally(() => handle.close());
    await rename(partial, file);
    const folder = await open(dirname(file));
    await folder.sync().finally(() => folder.close());
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    if (signal?.aborted) throw new Complaint(`The backup was interrupted, and ${name} is as it was.`);
    throw isFileError(error) ? new Complaint(`Cannot write ${name}: ${causeOf(error)}.`) : error;
  }
}

/** A key may hold any number of strings, and a line has only a handful of other values. */
const LINE_LIMITS: JsonLimits = { depth: 20, nonStrings: 1000 };

function parseLine(line: string): unknown {
  if (!fitsLimits(line, LINE_LIMITS)) return undefined;
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

const isNewer = ({ version = 0, format = 0, formats = {} }: Partial<Header>): boolean =>
  version > BACKUP_VERSION ||
  format > FORMAT ||
  Object.entries(formats).some(([kind, its]) => its > (FORMATS[kind] ?? 0));

/** Hands over each entry, and gives the time of the backup. A flaw may be found only after the last entry. */
export async function readBackup(file: string, take?: (entry: KeyEntry) => unknown): Promise<Date> {
  const refuse = (cause: string): never => {
    throw new Complaint(`Cannot restore ${file}: ${cause}.`);
  };
  const failed = (error: NodeJS.ErrnoException): never => refuse(causeOf(error));
  const found = await stat(file).catch(failed);
  if (!found.isFile()) refuse("it is not an ordinary file");
  if (found.size === 0) refuse("it is empty");
  if (!(await opensAsBackup(file).catch(failed))) {
    refuse(
      "it is not as fogbound backup wrote it. If it is compressed, unpack it; if an editor saved it, use the original",
    );
  }
  const hash = createHash("sha256");
  const input = createReadStream(file);
  let header: Header | undefined;
  let [sealed, number] = [false, 0];
  try {
    for await (const raw of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      number++;
      const line = raw.trim();
      if (line === "") continue;
      if (sealed) refuse(`it goes on after its end, at line ${number}`);
      const data = parseLine(line);
      const damaged = (): never => refuse(`it is cut short, damaged or edited at line ${number}`);
      const seal = header ? sealSchema.safeParse(data).data : undefined;
      if (seal) {
        sealed = seal.sha256 === hash.digest("hex") || refuse("it was altered, since it does not match its checksum");
        continue;
      }
      hash.update(`${line}\n`);
      if (header) {
        const entry =
          keyEntrySchema.safeParse(data && migrate(BACKUP_MIGRATIONS, header.version, data)).data ?? damaged();
        await take?.(entry);
        continue;
      }
      if (isNewer(headerSchema.partial().safeParse(data).data ?? {}))
        refuse("a newer release of Fogbound made it, so upgrade first");
      header = headerSchema.safeParse(data).data ?? damaged();
    }
  } finally {
    input.destroy();
  }
  return header && sealed ? new Date(header.at) : refuse(`it is cut short after line ${number}`);
}
