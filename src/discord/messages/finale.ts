import type { Result } from "../../games/result.ts";
import { isDirect } from "../../match/direct.ts";
import type { News } from "../../match/effects.ts";
import { CLOSING_TIME, LETTER_LIFE } from "../../match/limits.ts";
import type { MatchHeader } from "../../match/views.ts";
import type { Replay } from "../../replay/replay.ts";
import { makeDuration } from "../../time/duration.ts";
import { button, makeControlId, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { presenterOf } from "../presenters.ts";
import { escapeLine, oneLine, quoted } from "../text/escape.ts";
import { paginate } from "../text/pages.ts";
import { counted } from "../text/phrases.ts";
import { BRAND_COLOUR } from "./lobby/lobby-card.ts";
import { reviewButtons } from "./past.ts";

/** It follows the last recap, which has the result and the seed. Its buttons go out even with no replay to tell from. */
export function finaleMessage(match: MatchHeader, replay: Result<Replay>): Message {
  const { sections = [], ...pictures } = (replay.ok && presenterOf(match).retrospect?.(match, replay.value)) || {};
  const { exhibition, openLetters } = match.terms;
  const spoken = !exhibition && !isDirect(match) && match.players.some(({ personId }) => personId);
  const opened = openLetters && replay.ok ? replay.value.letters.length : 0;
  const content = [
    `🎬 The finale of **${match.name}**.`,
    ...(opened > 0
      ? [
          `🔓 As its terms said, **Replay** opens its ${counted(opened, "letter")} to anyone, for ${makeDuration(LETTER_LIFE)}.`,
        ]
      : []),
    ...(spoken ? [`-# Each player may give closing words once, within ${makeDuration(CLOSING_TIME)}.`] : []),
  ];
  return {
    content: content.join("\n"),
    embeds: paginate(sections).flatMap((description) => (description ? { description, color: BRAND_COLOUR } : [])),
    ...pictures,
    rows: rowsOf([
      ...(spoken ? [button("Closing words", makeControlId("closing", match))] : []),
      button("Rematch", makeControlId("rematch", match), "primary"),
      button("Replay", makeControlId("replay", match)),
      ...(spoken ? reviewButtons(match) : []),
    ]),
  };
}

export function closingWords(match: MatchHeader, { seat, name, text }: Extract<News, { type: "closing" }>): Message {
  const speaker = escapeLine(`${presenterOf(match).seatLabel(seat)} (${name})`);
  return { content: [`🎙️ ${speaker}, after **${match.name}**:`, ...quoted(oneLine(text))].join("\n") };
}

/** It stays up when its lobby has closed, so its button leads to that lobby alone. */
export const invitation = (
  match: MatchHeader,
  { invited, rematchId }: Extract<News, { type: "rematch" }>,
): Message => ({
  content:
    `🔁 A rematch of **${match.name}** was opened, on the same terms. ${invited.map((id) => `<@${id}>`).join(" ")}`.trim(),
  mentions: invited,
  rows: rowsOf(
    rematchId ? [button("Join the rematch", makeControlId("join", { id: rematchId, turn: 0 }), "good")] : [],
  ),
});
