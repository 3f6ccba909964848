import type { Vote } from "../../games/conquest/rules.ts";
import type { Fight, Note } from "../../games/conquest/state.ts";
import type { ConquestTypes } from "../../games/conquest/types.ts";
import type { SeatView } from "../../games/conquest/view.ts";
import { TEAM } from "../../match/letters/readers.ts";
import type { PastTurn } from "../../service/past.ts";
import { type Button, button, makeControlId, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { waitingLine } from "../messages/waiting.ts";
import type { SheetOptions } from "../presenter.ts";
import { paginate, type Section } from "../text/pages.ts";
import { counted, dueIn, followTheRest } from "../text/phrases.ts";
import { LESSON } from "./rules.ts";
import { revealed, standings } from "./scoreboard.ts";
import { type ConquestSnapshot, cellLabel, seatLabel, signed, stageLabel, TEAM_TINTS, verdict } from "./words.ts";

const DID: Record<Vote, string> = { attack: "attacked", hold: "held" };
const MARKS: Record<Vote, string> = { attack: "⚔️", hold: "🛡️" };

/** Also the text of the phone's notification. */
function headline({ match, seat, out }: ConquestSnapshot): string {
  if (match.phase === "cancelled") return `**${match.name}** was cancelled.`;
  if (match.phase === "finished") return `**${match.name}** is over. ${verdict(match)}`;
  if (out) return `**${match.name}** · You are out of points. ${followTheRest(match)}`;
  return `**${match.name}** · ${stageLabel(match, match.turn)} · you are ${seatLabel(seat)}`;
}

const VOTERS = { caretaker: "Your caretaker", predecessor: "This seat's earlier player" };

/** Who voted in the seat's last fight, if it may not have been they. */
function otherVoter({ match, seat, out, lastTurnBy }: ConquestSnapshot): string | undefined {
  if (lastTurnBy) return VOTERS[lastTurnBy];
  // Once a seat's stages are over, its last need not be the match's last, whose voter alone is known.
  const isOver = out || match.phase !== "playing";
  return isOver && match.players.some((it) => it.seat === seat && it.shared) ? "This seat" : undefined;
}

function lastFight({ stage, cell, friends, enemies, vote, action, points }: Fight, other: string | undefined): Section {
  const voted = ` ${other ?? "You"} ${vote === null ? "did not vote" : `had voted to ${vote}`}.`;
  const own = vote === action && !other ? "" : voted;
  const line =
    enemies === 0
      ? `${cellLabel(cell)}: no enemy came, so nobody scored.`
      : `${cellLabel(cell)}, ${friends} v ${enemies}: your side ${DID[action]}, for **${signed(points)}**.${own}`;
  return { heading: `Stage ${stage}`, lines: [line] };
}

const noteLine = ([friends, enemies, action, points]: Note): string =>
  `${friends} v ${enemies} ${DID[action]} **${signed(points)}**`;

function notebook({ notebook: pages, here }: SeatView): Section {
  const lines = pages
    .map((notes, cell) => ({ notes, cell, present: cell === here?.cell }))
    .filter(({ notes, present }) => present || notes.length > 0)
    .sort((a, b) => Number(b.present) - Number(a.present))
    .map(({ notes, cell }) => `${cellLabel(cell)}: ${notes.map(noteLine).join(" · ") || "no fights here yet"}`);
  return { heading: "Notebook (your side v theirs)", lines };
}

const headCount = ({ friends, enemies }: NonNullable<SeatView["here"]>): string =>
  `**${friends}** of your side, you included, against **${counted(enemies, "enemy", "enemies")}**.`;

/** An earlier stage's card, with the vote that was cast on it. */
export function pastStage({ view, by, lastTurnBy }: PastTurn<ConquestTypes>): { news: Section[] } {
  const { last, here, vote } = view;
  const points = `You had **${counted(Math.max(0, view.points), "point")}**.`;
  const voted = by ? [`${by === "self" ? "You" : VOTERS[by]} ${vote ? `voted to **${vote}**` : "did not vote"}.`] : [];
  return {
    news: [
      ...(last ? [lastFight(last, lastTurnBy && VOTERS[lastTurnBy]), notebook(view)] : []),
      here
        ? { heading: `You were in ${cellLabel(here.cell)}`, lines: [headCount(here), points, ...voted] }
        : { lines: [points, ...standings(view)] },
    ],
  };
}

function prompt({ match, away, view: { vote } }: ConquestSnapshot): string {
  const due = dueIn(match);
  if (!vote && match.halt) return "The clock is stopped, but you can vote now. A vote is final.";
  if (!vote && away)
    return `Voting closes ${due} at the latest. A vote is final, and without one your caretaker votes.`;
  if (!vote) return `Voting closes ${due}. A vote is final, and without one you abstain.`;
  return `${MARKS[vote]} You voted to **${vote}**. ${waitingLine(match, "stage")}`;
}

function buttons({ match, view: { vote } }: ConquestSnapshot): Button[] {
  // A private reply is not edited when the stage ends, so it needs a way to fetch the next.
  if (vote) return [button("Next stage", makeControlId("next-stage", match), "primary")];
  return [
    button(`${MARKS.attack} Attack`, makeControlId("vote", match, "attack"), "danger"),
    button(`${MARKS.hold} Hold`, makeControlId("vote", match, "hold"), "primary"),
  ];
}

const letterButtons = ({ match }: ConquestSnapshot): Button[] =>
  match.options.teamLetters ? [button("Write", makeControlId("write", match, TEAM))] : [];

/** All that a player needs for a stage. What they decide on comes last, next to the buttons. */
export function card(snapshot: ConquestSnapshot, { note }: SheetOptions = {}): Message {
  const { match, view } = snapshot;
  const here = match.phase === "playing" ? view.here : undefined;
  const isNew = match.turn === 1 || snapshot.lastTurnBy === "predecessor";
  const points = `You have **${counted(Math.max(0, view.points), "point")}**.`;
  const sections: Section[] = [
    ...(here && isNew ? [{ heading: "How to play", lines: LESSON }] : []),
    ...(view.last ? [lastFight(view.last, otherVoter(snapshot)), notebook(view)] : []),
    here
      ? {
          heading: `You are in ${cellLabel(here.cell)}`,
          lines: [
            headCount(here),
            ...([0, here.friends].includes(here.enemies) ? ["Nobody can score here, so either vote will do."] : []),
            points,
            prompt(snapshot),
          ],
        }
      : { lines: [points, ...standings(view)] },
    ...revealed(view),
  ];
  return {
    content: [headline(snapshot), ...(note ? [note] : [])].join("\n"),
    embeds: paginate(sections).map((description) => ({ description, color: TEAM_TINTS[view.team] })),
    rows: here ? [...rowsOf(buttons(snapshot)), ...rowsOf(letterButtons(snapshot))] : [],
  };
}
