import { gameNamed } from "../../games/registry.ts";
import type { News } from "../../match/effects.ts";
import type { Setup } from "../../match/lobby/setup.ts";
import type { MatchHeader } from "../../match/views.ts";
import { button, makeControlId, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { BRAND_COLOUR, modelTerms, OPEN_LETTERS } from "../messages/lobby/lobby-card.ts";
import { placeOf } from "../messages/lobby/seating.ts";
import { makeSetup } from "./setup.ts";
import { lobbyTerms } from "./table.ts";
import { standing } from "./term.ts";

/** Each term of a setup in plain text, by name. */
export function inWords(setup: Setup): Map<string, { label: string; words: string }> {
  const all = makeSetup(setup);
  return new Map(
    Object.entries(lobbyTerms(gameNamed(setup.game))).map(([name, term]) => [
      name,
      { label: term.label, words: standing(term, name, all) },
    ]),
  );
}

/** A line for each term that differs. One that the earlier game did not have is only stated. */
export function changeLines(from: Setup, to: Setup): string[] {
  const before = inWords(from);
  return [...inWords(to)].flatMap(([name, { label, words }]) => {
    const was = before.get(name)?.words;
    return was === words ? [] : `${label}: ${was === undefined ? "" : `${was} → `}**${words}**`;
  });
}

export function amendedMessage(
  match: MatchHeader,
  { from, seat, mentions, asks }: Extract<News, { type: "amended" }>,
): Message {
  const lead = seat
    ? `The terms of **${match.name}**, in <#${match.channelId}>, have changed. You are ${placeOf(match, seat)}.`
    : `${mentions.map((id) => `<@${id}> `).join("")}The terms of **${match.name}** have changed.`;
  const request = [
    OPEN_LETTERS,
    `The match can't start until ${seat ? "you press" : "each guest who sat down before this presses"} **Agree** or **Leave**.`,
  ];
  const lines = changeLines(from, match);
  // A model that was seated while nobody could write came with no word of its provider.
  const provider = from.terms.press === "none" && match.terms.press !== "none" ? modelTerms(match) : [];
  return {
    content: [lead, ...provider, ...(asks ? request : [])].join("\n"),
    embeds: lines.length > 0 ? [{ description: lines.join("\n"), color: BRAND_COLOUR }] : [],
    mentions,
    rows: asks
      ? rowsOf([button("Agree", makeControlId("agree", match), "good"), button("Leave", makeControlId("leave", match))])
      : [],
  };
}
