import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import type { PastTurn, Review } from "../../service/past.ts";
import { type Button, button, makeControlId, nextPage, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { presenterOf } from "../presenters.ts";
import { paginate } from "../text/pages.ts";
import { counted, listed } from "../text/phrases.ts";

/** It answers with a new message, so that the one that it is on stays as it is. */
const lookBack = (label: string, { id }: MatchHeader, turn: number): Button =>
  button(label, makeControlId("look-back", { id, turn }));

/** For a turn's own message, unless its reader is too new to have an earlier one. */
export function earlierButtons({ match, lastTurnBy }: SeatSnapshot): Button[] {
  const last = match.phase === "finished" && match.winners.length > 0 ? match.turn : match.turn - 1;
  return last < 1 || lastTurnBy === "predecessor" ? [] : [lookBack("Earlier", match, last)];
}

export const reviewButtons = (match: MatchHeader): Button[] =>
  match.phase === "finished" && presenterOf(match).review ? [button("My review", makeControlId("review", match))] : [];

/** `isSeated`: its reader still has the seat, so the last page leads on to the present. */
export function pastMessage(past: PastTurn, isSeated: boolean, wanted = 0): Message {
  const { match, seat, turn, earlier, later } = past;
  const presenter = presenterOf(match);
  const { news, details = [], picture } = presenter.past(past);
  const pages = [...paginate(news), ...paginate(details)].filter(Boolean);
  const number = Math.min(wanted || 0, pages.length - 1);
  // Greyed out and not removed, so that no other button moves under the finger.
  const step = (label: string, to: number | undefined): Button => ({
    ...button(label, makeControlId("turn-back", { id: match.id, turn: to ?? turn }, 0, label)),
    disabled: to === undefined,
  });
  const leadsOn = later === undefined && isSeated && match.phase === "playing";
  const title = past.isEnd ? "The end" : presenter.turnLabel(match, turn);
  return {
    content: `🕰️ **${match.name}** · ${title}, as you saw it`,
    embeds: [{ description: pages[number], color: presenter.seatColour(seat) }],
    ...(picture && { picture }),
    rows: rowsOf([
      step("Earlier", earlier),
      leadsOn ? button("Now", makeControlId("my-turn", match)) : step("Later", later),
      ...nextPage({ number, count: pages.length }, (next) => makeControlId("turn-back", { id: match.id, turn }, next)),
    ]),
  };
}

export function reviewMessage({ match, seat, found, skipped }: Review): Message {
  const presenter = presenterOf(match);
  const { turns = [], method = "" } = presenter.review?.(found) ?? {};
  const left = [
    ...(skipped.caretaker > 0 ? [`${counted(skipped.caretaker, "turn")} that your caretaker played`] : []),
    ...(skipped.others > 0 ? ["the turns in which you did not have the seat"] : []),
  ];
  const notes = [...(left.length > 0 ? [`I left out ${listed(left)}.`] : []), method];
  const nothing = { lines: ["No turn of yours stands out: none swung the match, and I am sure of nothing better."] };
  const sections = [...(turns.length > 0 ? turns : [nothing]), { lines: [`-# ${notes.join(" ")}`] }];
  return {
    content: `🔎 Your review of **${match.name}**, as ${presenter.seatLabel(seat)}`,
    embeds: paginate(sections).map((description) => ({ description, color: presenter.seatColour(seat) })),
    rows: rowsOf(turns.map(({ turn }) => lookBack(`See turn ${turn}`, match, turn))),
  };
}
