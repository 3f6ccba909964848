import { gameNamed } from "../../games/registry.ts";
import { isDirect } from "../../match/direct.ts";
import type { MatchHeader } from "../../match/views.ts";
import { button, MOST_CHOICES, type Modal, makeControlId, modalOf, type Row, rowsOf, selectRow } from "../controls.ts";
import type { Typed } from "../interactions/command.ts";
import type { Message } from "../message.ts";
import { BRAND_COLOUR } from "../messages/lobby/lobby-card.ts";
import { presenterOf } from "../presenters.ts";
import { clip } from "../text/escape.ts";
import { inWords } from "./changes.ts";
import { ENTRY } from "./entry.ts";
import { makeSetup } from "./setup.ts";
import { lobbyTerms } from "./table.ts";
import { standing, type Term, type TermTable, wordsFor } from "./term.ts";

/** In a menu, in place of a value. */
export const UNSET = "-";

/** They share a clock, so they share a form. */
export const BY_THE_CLOCK = ["at", "skip", "quiet", "zone"];

/** Those that its host can change. `models` are the operator's, and a voice that is no longer one can still be unset. */
export function termsOf(match: MatchHeader, models: readonly string[] = []): TermTable {
  const { voice, ...all } = lobbyTerms(gameNamed(match.game));
  const terms = Object.fromEntries(Object.entries(all).filter(([name]) => !(isDirect(match) && name in ENTRY)));
  return voice && (models.length > 0 || match.terms.voice) ? { ...terms, voice: { ...voice, taps: models } } : terms;
}

export const tapsOf = ({ taps, choices = [] }: Term): readonly string[] => taps ?? choices.map(({ value }) => value);

/** The first page of Settings. `note` says what has just been done. */
export function settingsPanel(match: MatchHeader, table: TermTable, note: string[], moderator: boolean): Message {
  const terms = [...inWords(match)].filter(([name]) => name in table);
  const presets = Object.entries(presenterOf(match).presets ?? {});
  const gists = presets.map(([, { label, gist }]) => `**${label}**: ${gist}`);
  const menu = terms.map(([value, { label, words }]) => ({ value, label, description: clip(words, 100) }));
  const lead = "A change holds at once. The card shows every term, and your guests are told.";
  return {
    embeds: [
      {
        title: `Settings of ${match.name}`,
        description: [note.length > 0 ? note : [lead], gists]
          .map((lines) => lines.join("\n"))
          .join("\n\n")
          .trim(),
        color: BRAND_COLOUR,
      },
    ],
    rows: [
      ...rowsOf(presets.map(([id, { label }]) => button(label, makeControlId("preset", match, id), "primary"))),
      ...selectRow(makeControlId("term", match), "Change a term", menu),
      ...rowsOf(moderator ? [button("Save as server defaults", makeControlId("save-defaults", match))] : []),
    ],
  };
}

/** As few menus as hold all the values, of even length. */
function valueRows(match: MatchHeader, name: string, term: Term): Row[] {
  const { [name]: now, ...others } = makeSetup(match);
  const values = [
    ...("words" in term.unset ? [{ value: UNSET, label: term.unset.words(others) }] : []),
    ...tapsOf(term).map((value) => ({ value, label: clip(wordsFor(term, value), 100) })),
  ];
  const chosen = now ?? ("value" in term.unset ? term.unset.value : UNSET);
  const menus = Math.ceil(values.length / MOST_CHOICES);
  const each = Math.ceil(values.length / menus);
  return Array.from({ length: menus }).flatMap((_, menu) => {
    const some = values.slice(menu * each, (menu + 1) * each);
    return selectRow(
      makeControlId("set-term", match, name, menu),
      menus === 1 ? term.label : `${some[0]?.label} to ${some.at(-1)?.label}`,
      some.map((option) => ({ ...option, ...(option.value === chosen && { description: "As it is now" }) })),
    );
  });
}

/** The page of one term. */
export function termPanel(match: MatchHeader, name: string, term: Term): Message {
  const typeIt = term.example ? [button("Type another", makeControlId("type-term", match, name))] : [];
  const description = `Now: **${standing(term, name, makeSetup(match))}**`;
  return {
    embeds: [{ title: `${match.name}: ${term.label}`, description, color: BRAND_COLOUR }],
    rows: [...valueRows(match, name, term), ...rowsOf([button("Back", makeControlId("settings", match)), ...typeIt])],
  };
}

/** For what no menu can list. `shown` are values to fill in, besides the present ones. */
export function termForm(match: MatchHeader, name: string, shown: Typed = {}): Modal {
  const names = BY_THE_CLOCK.includes(name) ? BY_THE_CLOCK : [name];
  const values = { ...makeSetup(match), ...shown };
  const fields = Object.entries(termsOf(match))
    .filter(([id]) => names.includes(id))
    .map(([id, { label, example, maxLength = 10 }]) => ({
      id,
      label,
      maxLength,
      short: true,
      optional: names.length > 1 || id === "levels",
      value: values[id],
      placeholder: `Such as ${example}`,
    }));
  const title = names.length > 1 ? "Deadlines, and by whose clock" : match.name;
  return modalOf(makeControlId("typed-terms", match), title, fields);
}
