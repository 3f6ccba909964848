import { Complaint } from "../complaint.ts";

export function readCount(flag: string, text: string, most: number, fewest = 1): number {
  const count = Number(text);
  if (/^\d+$/.test(text.trim()) && count >= fewest && count <= most) return count;
  throw new Complaint(
    `${flag} must be a whole number from ${fewest} to ${most}, in digits alone, not ${JSON.stringify(text)}.`,
  );
}

const bare = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, "");

export function readChoice<T extends string>(
  flag: string,
  text: string | undefined,
  choices: readonly T[],
): T | undefined {
  if (text === undefined) return undefined;
  const choice = choices.find((known) => bare(known) === bare(text));
  if (choice) return choice;
  throw new Complaint(`${flag} must be one of ${choices.join(", ")}, not ${JSON.stringify(text)}.`);
}
