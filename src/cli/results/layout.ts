// What the folder of `arena --out` holds.
import { join } from "node:path";

export const JOURNAL = "journal.jsonl";
export const REPLAYS = "replays";
export const PAGES = "watch";
export const RESULT = "result.json";
export const REPORT = "report.html";

export const replaysIn = (folder: string): string => join(folder, REPLAYS);
