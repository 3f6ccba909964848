/** Discord's limit for an attachment's description. */
export const ALT_TEXT_LIMIT = 1024;

/** On one line, ending in an ellipsis if it had to be cut. */
export function shortened(text: string, limit: number): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length <= limit ? line : `${line.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
