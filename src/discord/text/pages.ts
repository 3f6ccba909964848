export interface Section {
  heading?: string;
  lines: readonly string[];
}

export const EMBED_LENGTH = 4096;
/** Over all of a message's embeds. */
export const EMBEDS_LENGTH = 6000;

/** Room for the longest line of a letter once escaped, and small enough to share a message with an order sheet. */
export const PAGE_LENGTH = 3200;

/** Packs sections into pages, breaking only between lines and repeating the heading. Empty sections are left out. */
export function paginate(sections: readonly Section[], limit = PAGE_LENGTH): [string, ...string[]] {
  const full: string[] = [];
  let page = "";
  for (const { heading, lines } of sections) {
    const title = heading ? `**${heading}**\n` : "";
    for (const [index, line] of lines.entries()) {
      const joined = index === 0 ? `${page}${page && "\n\n"}${title}${line}` : `${page}\n${line}`;
      const fits = joined.length <= limit || !page;
      if (!fits) full.push(page);
      page = fits ? joined : `${title}${line}`;
    }
  }
  const [first, ...rest] = full;
  return first === undefined ? [page] : [first, ...rest, page];
}

export interface Page {
  text: string;
  /** From 0. */
  number: number;
  count: number;
}

/** A page that no longer exists gives the last one. */
export function pageOf(sections: readonly Section[], wanted: number, limit = PAGE_LENGTH): Page {
  const pages = paginate(sections, limit);
  const number = Math.min(wanted || 0, pages.length - 1);
  return { text: pages[number] ?? "", number, count: pages.length };
}
