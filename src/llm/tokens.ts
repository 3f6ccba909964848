/** A short word or part of a long one, a digit, a run of spaces, or a mark or two. */
const PIECE = /[A-Z]?[a-z]{1,6}|[A-Z]{1,2}|[!-/:-@[-`{-~]{1,2}| (?=\d)|\s{2,4}|[^ ]/gu;

/** Made-up names, such as the regions', take more pieces than words do. */
const MARGIN = 1.06;

/** Outside ASCII, a small vocabulary spends up to a token on each byte. */
const costOf = (piece: string): number => (piece < "\x80" ? 1 : Buffer.byteLength(piece));

/** An estimate that errs on the high side, since each model has a tokenizer of its own and we have none. */
export function tokensIn(text: string): number {
  return Math.ceil(MARGIN * (text.match(PIECE) ?? []).reduce((sum, piece) => sum + costOf(piece), 0));
}

export const tokensOf = (data: unknown): number => tokensIn(JSON.stringify(data));

/** The text if it takes at most so many tokens as a JSON string, and otherwise its start, marked as cut. */
export function clipTo(text: string, tokens: number): string {
  if (tokensOf(text) <= tokens) return text;
  const characters = [...text];
  const cutAt = (length: number): string => `${characters.slice(0, length).join("")} [cut]`;
  let [fits, tooLong] = [0, characters.length];
  while (tooLong - fits > 1) {
    const middle = (fits + tooLong) >> 1;
    if (tokensOf(cutAt(middle)) <= tokens) fits = middle;
    else tooLong = middle;
  }
  return fits > 0 ? cutAt(fits) : "";
}
