import { rulesExtended, SimpleMarkdown } from "discord-markdown-parser";

/** The nodes that the page draws in a way of their own. Any other is drawn as the text it was written as. */
export type Markup =
  | { type: "text" | "inlineCode" | "codeBlock"; content: string }
  | { type: "em" | "strong" | "underline" | "strikethrough" | "spoiler" | "blockQuote" | "subtext"; content: Markup[] }
  | { type: "heading"; level: 1 | 2 | 3; content: Markup[] }
  | { type: "list"; items: { depth: number; number?: number; content: Markup[] }[] }
  | { type: "link" | "url" | "autolink"; target: string; content: Markup[] }
  | { type: "user" | "role" | "channel"; id: string }
  | { type: "slashCommand"; fullName: string }
  | { type: "timestamp"; timestamp: string; format?: string }
  | { type: "br" };

type Rule = (typeof rulesExtended)[string];

const ITEM = /^( *)(?:[-*]|(\d{1,9})\.) +(\S.*)$/gm;
const FIRST = SimpleMarkdown.defaultRules.heading.order;

const atLineStart =
  (pattern: RegExp): Rule["match"] =>
  (source, _state, before) =>
    before === "" || before.endsWith("\n") ? pattern.exec(source) : null;

const { emoji, everyone, here, twemoji, guildNavigation, ...kept } = rulesExtended;

// The library has no lists, misses a heading that follows a quotation, and lacks the two newest time styles.
const rules = {
  ...kept,
  heading: { ...kept.heading, match: atLineStart(/^(#{1,3}) +(.+)\n?/) },
  subtext: { ...kept.subtext, match: atLineStart(/^-# +(.+)\n?/) },
  timestamp: { ...kept.timestamp, match: (source: string) => /^<t:(-?\d{1,12})(?::([RtTdDfFsS]))?>/.exec(source) },
  list: {
    order: FIRST,
    match: atLineStart(/^(?: *(?:[-*]|\d{1,9}\.) +\S.*\n?)+/),
    parse: ([lines = ""], parse, state) => ({
      items: [...lines.matchAll(ITEM)].map(([, indent = "", number, text = ""]) => ({
        depth: Math.min(3, Math.ceil(indent.length / 2)),
        number: number === undefined ? undefined : Number(number),
        content: parse(text, { ...state }),
      })),
    }),
  } satisfies Rule,
};

const parser = SimpleMarkdown.parserFor(rules as Record<string, Rule>);

export const parseMarkup = (text: string): Markup[] => parser(text, { inline: true }) as Markup[];

/** Only web addresses become links, so that no text can run as a script. */
export const isWebAddress = (target: string): boolean => /^https?:\/\//i.test(target);
