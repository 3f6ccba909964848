import type { Command, Setup } from "../protocol.ts";
import type { Branch, Option } from "../stand-in/rules/commands.ts";

/** A command that can be sent: its name includes any subcommand. */
export interface Slash {
  name: string;
  description: string;
  options: Option[];
}

export type Value = string | number | boolean;

export interface Offer {
  name: string;
  value: Value;
}

/** An option's box. `value` is there only while the text is that of a picked offer. */
export interface Entry {
  text: string;
  value?: Value;
}

export interface Draft {
  slash: Slash;
  entries: Record<string, Entry>;
}

const [STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE, NUMBER] = [3, 4, 5, 6, 7, 8, 10];

const isOption = (branch: Branch): branch is Option => branch.type > 2;
const folded = (text: string): string => text.trim().toLowerCase();

function leavesOf(name: string, description: string, branches: Branch[] = []): Slash[] {
  if (branches.every(isOption)) return [{ name, description, options: branches }];
  return branches.flatMap((it) => (isOption(it) ? [] : leavesOf(`${name} ${it.name}`, it.description, it.options)));
}

export const slashesOf = (commands: Command[], inDm: boolean): Slash[] =>
  commands
    .filter((it) => it.type === 1 && (it.contexts?.includes(inDm ? 1 : 0) ?? true))
    .flatMap((it) => leavesOf(it.name, it.description, it.options));

/** Those whose name holds the text: the very name first, then those that start with it. */
export function matching<T extends { name: string }>(items: T[], text: string): T[] {
  const wanted = folded(text);
  const rank = ({ name }: T): number => Number(folded(name) !== wanted) + Number(!folded(name).startsWith(wanted));
  return items.filter((it) => folded(it.name).includes(wanted)).sort((a, b) => rank(a) - rank(b));
}

/**
 * The entries once `text` is in the box of option `into`. Each "name:" in it opens that option's box, unless that has
 * text already, and takes what follows. `last` is where typing carries on.
 */
export function spread({ slash, entries: before }: Draft, into: string, text: string): Draft & { last: string } {
  const entries = { ...before };
  let [last, from] = [into, 0];
  for (const { 0: mark, 1: word = "", index } of text.matchAll(/(?<=^|\s)([\w-]+):/g)) {
    const [name, lead] = [folded(word), text.slice(from, index).trim()];
    const isFree = name === last ? !lead : !entries[name]?.text;
    if (!isFree || !slash.options.some((it) => it.name === name)) continue;
    if (lead) entries[last] = { text: lead };
    else delete entries[last];
    [last, from] = [name, index + mark.length];
  }
  entries[last] = { text: text.slice(from).trimStart() };
  return { slash, entries, last };
}

/** Reads "/name option:text …". Text before any option's name goes to the first option. */
export function parseDraft(line: string, slashes: Slash[]): Draft | undefined {
  const slash = slashes.find((it) => line.toLowerCase().startsWith(`/${it.name} `));
  if (!slash) return undefined;
  const [first] = slash.options;
  const rest = line.slice(slash.name.length + 1).trim();
  return first && rest ? spread({ slash, entries: {} }, first.name, rest) : { slash, entries: {} };
}

/** All that an option may be, where that is a fixed list. */
export function fixedOffers(option: Option, setup: Pick<Setup, "people" | "channels" | "roles">): Offer[] | undefined {
  if (option.type === BOOLEAN) return [true, false].map((value) => ({ name: value ? "True" : "False", value }));
  if (option.type === USER) return setup.people.map(({ id, name }) => ({ name, value: id }));
  if (option.type === CHANNEL) return setup.channels.map(({ id, name }) => ({ name, value: id }));
  if (option.type === ROLE) return setup.roles.map(({ id, name }) => ({ name, value: id }));
  return option.choices?.length ? option.choices : undefined;
}

/** The values to send, and the first option that keeps the command from being sent. */
export function readDraft(
  { slash, entries }: Draft,
  setup: Pick<Setup, "people" | "channels" | "roles">,
): { values: Record<string, Value>; fault?: { option: string; sentence: string } } {
  const values: Record<string, Value> = {};
  const faults: { option: string; sentence: string }[] = [];
  for (const option of slash.options) {
    const { text = "", value: picked } = entries[option.name] ?? {};
    const offers = fixedOffers(option, setup);
    const fail = (rule: string): number => faults.push({ option: option.name, sentence: `“${option.name}” ${rule}.` });
    if (picked !== undefined) values[option.name] = picked;
    else if (!text.trim()) option.required && fail("is required");
    else if (offers) {
      const offer = offers.find((it) => [it.name, String(it.value)].map(folded).includes(folded(text)));
      if (offer) values[option.name] = offer.value;
      else fail("must be one from the list");
    } else if (option.type === STRING) values[option.name] = text.trim();
    else if (option.type !== INTEGER && option.type !== NUMBER) fail("is of a kind that the playground cannot send");
    else if (Number.isFinite(Number(text))) values[option.name] = Number(text);
    else fail("must be a number");
  }
  return { values, fault: faults[0] };
}
