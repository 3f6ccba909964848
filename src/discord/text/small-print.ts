const LONGEST_CONTENT = 2000;

/** Undefined when a message has no room for it. */
export function withSmallPrint(content: string, note: string): string | undefined {
  const noted = `${content}\n-# ${note}`;
  return noted.length <= LONGEST_CONTENT ? noted : undefined;
}
