import type { Board } from "../../../games/territory/map/board.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import type { Happening, Phrase } from "./story.ts";

export type Piece = Phrase[number];

export const say = (words: TemplateStringsArray, ...pieces: (Piece | number | Phrase)[]): Phrase =>
  words.flatMap((word, index) => {
    const piece = pieces[index] ?? [];
    return [word || [], typeof piece === "number" ? `${piece}` : piece].flat();
  });

export const side = (owner: Colour | null, neutrals = "the neutrals"): Piece => (owner ? { side: owner } : neutrals);
export const place = (board: Board, region: number): Piece => ({ place: board[region]?.name ?? "nowhere" });
export const note = (headline: Phrase): Happening => ({ kind: "note", headline });

export const listed = (phrases: readonly Phrase[]): Phrase =>
  phrases.flatMap((phrase, index) =>
    index === 0 ? phrase : [index === phrases.length - 1 ? " and " : ", ", ...phrase],
  );
