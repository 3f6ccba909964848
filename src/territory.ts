// What `import … from "fogbound/territory"` gives. It loads neither Discord, nor Redis, nor the canvas.
export type { Reading, Understanding } from "./games/territory/letters/reading.ts";
export { readLetter, understand } from "./games/territory/letters/understand.ts";
export type { LetterContext } from "./games/territory/letters/words/names.ts";
