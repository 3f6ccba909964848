import { promisify } from "node:util";
import { brotliCompress, brotliDecompressSync, constants } from "node:zlib";
import { DAY } from "../time/units.ts";
import { UnreadableRecord } from "./records.ts";

/** From a match's last change. By then its finale has been read, and its messages are out. */
export const PACKED_AFTER = DAY;

const MARK = "br:";

export const isPacked = (stored: string): boolean => stored.startsWith(MARK);

/** Records, which are JSON and so have no line breaks, as one string. It stays text, since a backup holds only text. */
export async function pack(records: readonly string[]): Promise<string> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  return MARK + (await promisify(brotliCompress)(records.join("\n"), { params })).toString("base64");
}

/** The records in a stored string, packed or not, each exactly as it was written. */
export function unpack(stored: string): string[] {
  if (!isPacked(stored)) return [stored];
  try {
    return brotliDecompressSync(Buffer.from(stored.slice(MARK.length), "base64"))
      .toString()
      .split("\n");
  } catch {
    throw new UnreadableRecord("A packed record is damaged");
  }
}
