import { pauseLength, VOTED_EXTENSIONS, VOTED_PAUSES } from "../../match/limits.ts";
import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { type Motion, motionSchema, seatToReplace } from "../../match/votes/motions.ts";
import { makeDuration } from "../../time/duration.ts";
import { button, makeControlId, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { playerLabel, presenterOf } from "../presenters.ts";
import { paginate } from "../text/pages.ts";
import { when } from "../text/phrases.ts";
import { clockLine } from "./clock.ts";

/** To follow "to". */
export function motionText(match: MatchHeader, motion: Motion): string {
  const { turn } = presenterOf(match).words;
  const texts: Partial<Record<Motion, string>> = {
    extend: `extend this ${turn}`,
    pause: "pause the match",
    resume: "resume the match",
    draw: "end in a draw",
    cancel: "cancel the match",
    resolve: `end this ${turn} now`,
  };
  return texts[motion] ?? `replace ${playerLabel(match, seatToReplace(motion) ?? "")}`;
}

/** Who must be for it. */
export function quorumOf(motion: Motion): string {
  if (motion === "extend" || motion === "pause" || motion === "resume")
    return "more than half of the people who are here";
  return seatToReplace(motion) === undefined ? "everyone who is still in" : "all the others, and at least two";
}

export function titleOf(match: MatchHeader, motion: Motion): string {
  const { seatLabel, words } = presenterOf(match);
  const titles: Partial<Record<Motion, string>> = {
    extend: "Extend",
    pause: "Pause",
    resume: "Resume",
    draw: "Draw",
    cancel: "Cancel match",
    resolve: `End ${words.turn} now`,
  };
  return titles[motion] ?? `Replace ${seatLabel(seatToReplace(motion) ?? "")}`;
}

function effectOf({ match, extendedTo }: SeatSnapshot, motion: Motion): string {
  const { turnMs } = match.terms;
  const effects: Partial<Record<Motion, string>> = {
    extend: extendedTo === undefined ? "adds time" : `moves the deadline to ${when(extendedTo)}`,
    pause: `stops the clock for up to ${makeDuration(pauseLength(turnMs))}`,
    resume: "starts the clock again",
    draw: "ends it with no winner",
    cancel: "ends it with no result",
  };
  return effects[motion] ?? "proposed by a moderator";
}

/** Five rows of buttons. A proposal beyond them still has the button on its announcement. */
const MOST_MOTIONS = 15;
const IN_A_ROW = 3;

/** Made from the public motions and the seat's own votes, so it shows no tally. */
export function votePanel(snapshot: SeatSnapshot, note?: string): Message {
  const { match, seat, votes } = snapshot;
  const { seatColour, words } = presenterOf(match);
  const own = votes.map((motion) => motionSchema.parse(motion));
  const motions = [...new Set([...match.motions, ...own])].slice(0, MOST_MOTIONS);
  const lines = motions.map((motion) => {
    const yours = own.includes(motion) ? " ✅ **You voted for it.**" : "";
    return `**${titleOf(match, motion)}**: ${effectOf(snapshot, motion)}. It takes ${quorumOf(motion)}.${yours}`;
  });
  const caps = [
    `Left to vote for: ${VOTED_EXTENSIONS - match.granted.extend} of ${VOTED_EXTENSIONS} extensions (one a ${words.turn}), and ${VOTED_PAUSES - match.granted.pause} of ${VOTED_PAUSES} pauses.`,
    "-# Nobody sees your vote, or how many there are, unless it passes. Computers do not vote.",
  ];
  return {
    content: [`🗳️ **${match.name}** · ${clockLine(match)}`, ...(note ? [note] : [])].join("\n"),
    embeds: paginate([{ lines }, { lines: caps }]).map((description) => ({ description, color: seatColour(seat) })),
    rows: rowsOf(
      motions.map((motion) =>
        own.includes(motion)
          ? button(`Withdraw: ${titleOf(match, motion)}`, makeControlId("motion", match, motion, "no"))
          : button(
              titleOf(match, motion),
              makeControlId("motion", match, motion, "yes"),
              motion === "draw" || motion === "cancel" ? "danger" : "primary",
            ),
      ),
      IN_A_ROW,
    ),
  };
}
