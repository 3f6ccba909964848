import { isDirect } from "../../match/direct.ts";
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

const NUMBERS = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight"];
export const spelt = (count: number): string => NUMBERS[count] ?? `${count}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const AND = new Intl.ListFormat("en-GB");
export const listed = (items: readonly string[]): string => AND.format(items);

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });
export const eitherOf = (items: readonly string[]): string => OR.format(items);

/** Discord shows it in the reader's own zone. */
export const stamp = (time: number, style: "f" | "t" | "R"): string => `<t:${Math.floor(time / 1000)}:${style}>`;

export const when = (time: number): string => `${stamp(time, "f")} (${stamp(time, "R")})`;

/** When a turn ends. A halted match has no deadline to show. */
export const dueIn = ({ deadline, halt }: { deadline: number; halt?: { kind: string } }): string =>
  halt ? `after the match ${halt.kind === "asleep" ? "wakes" : "resumes"}` : stamp(deadline, "R");

/** Where a match is played, to follow its name. */
export const playedIn = (match: { channelId: string }): string =>
  isDirect(match) ? "in my DM" : `in <#${match.channelId}>`;

/** For someone who is out. */
export const followTheRest = (match: { channelId: string; channelLost?: true }): string =>
  `You can follow the rest ${match.channelLost || isDirect(match) ? "with `/match status`" : playedIn(match)}.`;
