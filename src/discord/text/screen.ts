/** What a phone shows of a message beside its picture. */
export const SCREEN = { lines: 14, columns: 45 };

/** Without its markup, and with words as long as those that Discord puts in place of a time stamp. */
export const asShown = (text: string): string =>
  text
    .replace(/<t:\d+:R>/g, "in 30 seconds")
    .replace(/<t:\d+:\w>/g, "31 December 2026 18:00")
    .replace(/\*\*|^-# |^> |\\(?=\W)|\ufe0f/gm, "");

const widthOf = (word: string): number => word.replace(/\p{Extended_Pictographic}/gu, "##").length;

function wrapped(line: string): number {
  let [lines, column] = [1, -1];
  for (const width of line.split(" ").map(widthOf)) {
    const fits = column < 0 || column + 1 + width <= SCREEN.columns;
    [lines, column] = fits ? [lines, column + 1 + width] : [lines + 1, width];
    for (; column > SCREEN.columns; column -= SCREEN.columns) lines++;
  }
  return lines;
}

/** How many lines those texts take on a phone, blank ones included. */
export const linesOnScreen = (...texts: string[]): number =>
  texts.flatMap((text) => asShown(text).split("\n")).reduce((sum, line) => sum + wrapped(line), 0);
