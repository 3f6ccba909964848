import { findSourceMap } from "node:module";
import { register } from "tsx/esm/api";

function inSource(place: string, file: string, line: string, column: string): string {
  const origin = findSourceMap(file)?.findOrigin(Number(line), Number(column));
  return origin && "lineNumber" in origin ? `${file}:${origin.lineNumber}:${origin.columnNumber}` : place;
}

// A set-up file runs again for each test file.
if (!globalThis.loadsTypeScript) {
  globalThis.loadsTypeScript = true;
  // Not `--import tsx`, which every worker thread would inherit and pay for.
  register();
  // Vitest corrects a stack's lines only in the files that it loaded itself.
  const prepare = Error.prepareStackTrace;
  Error.prepareStackTrace = (error, frames) => prepare(error, frames).replace(/(file:\S+\.ts):(\d+):(\d+)/g, inSource);
}
