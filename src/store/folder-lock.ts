import { type FileHandle, mkdir, open } from "node:fs/promises";
import { join } from "node:path";
// Pinned, since 1.6.0 crashes Node 20 as it loads.
import { tryLock } from "fs-native-extensions";
import { Complaint } from "../complaint.ts";

export const cannotWrite =
  (dir: string) =>
  ({ code }: NodeJS.ErrnoException): never => {
    const remedy = code === "ENOSPC" ? "its disk is full" : "set DATA_DIR to a folder that this user may write to";
    throw new Complaint(`Cannot keep data in ${dir} (${code}): ${remedy}.`);
  };

/**
 * Undefined while another holds it. The system frees it when the file is closed in every process that has it, so no
 * crash leaves it behind.
 */
export async function lockIn(dir: string, name: string): Promise<FileHandle | undefined> {
  await mkdir(dir, { recursive: true, mode: 0o700 }).catch(cannotWrite(dir));
  const file = await open(join(dir, `${name}.lock`), "a", 0o600).catch(cannotWrite(dir));
  if (tryLock(file.fd)) return file;
  await file.close();
  return undefined;
}

/** Keeps a folder for this process, and gives the function that frees it. */
export async function occupy(dir: string, occupant: "bot" | "playground"): Promise<() => Promise<void>> {
  const lock = await lockIn(dir, occupant);
  if (!lock) throw new Complaint(`Another ${occupant} is using ${dir}: stop it, or set DATA_DIR to another folder.`);
  return () => lock.close();
}
