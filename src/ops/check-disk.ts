import { statfs } from "node:fs/promises";
import { type Finding, trouble } from "./finding.ts";

/** Redis takes back a write that did not fit, so a disk that has stopped it may still have a little room. */
const LEAST_FREE_BYTES = 1_000_000;

/** Finds nothing where there is room, or no such folder. */
export async function checkDisk(dir: string): Promise<Finding[]> {
  const disk = await statfs(dir).catch(() => undefined);
  if (!disk || disk.blocks === 0) return [];
  const free = disk.bavail * disk.bsize;
  const hasNoInode = disk.files > 0 && disk.ffree === 0;
  if (free >= LEAST_FREE_BYTES && !hasNoInode) return [];
  const left = hasNoInode ? "no room for another file" : `${Math.floor(free / 1000)} kB free`;
  return [
    trouble(`The disk that holds ${dir} is full (${left}), and Redis stops when it cannot write. Free some space.`),
  ];
}
