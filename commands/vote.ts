import { button, makeControlId, rowsOf } from "../src/discord/controls.ts";
import { type Answer, type Call, reply, update } from "../src/discord/interactions/command.ts";
import { atSeat, snapshotToPlay } from "../src/discord/interactions/which-match.ts";
import type { Message } from "../src/discord/message.ts";
import { motionText, quorumOf, votePanel } from "../src/discord/messages/motions.ts";
import { presenterOf } from "../src/discord/presenters.ts";
import { escapeText } from "../src/discord/text/escape.ts";
import { refuse } from "../src/games/result.ts";
import type { SeatSnapshot } from "../src/match/views.ts";
import { type Motion, motionSchema } from "../src/match/votes/motions.ts";

/** What came of a vote for `motion`, from the voter's snapshot just after it. */
export function afterVote(snapshot: SeatSnapshot, motion: Motion): Message {
  const { match, votes } = snapshot;
  if (match.phase === "cancelled") return { content: `**${match.name}** is cancelled.` };
  if (match.phase === "finished") return { content: `**${match.name}** is over. It is a draw.` };
  if (!votes.includes(motion)) return votePanel(snapshot, "✅ Your vote carried it.");
  return votePanel(snapshot, `You voted to ${motionText(match, motion)}. It takes ${quorumOf(motion)}.`);
}

/** With nobody else to ask, one tap would end the match. */
export const endsAtOnce = ({ match, seat }: SeatSnapshot, motion: Motion): boolean =>
  (motion === "draw" || motion === "cancel") &&
  match.motions.includes(motion) &&
  match.players.every((player) => player.seat === seat || !player.personId || player.out || player.offered);

export function makeSure({ match }: SeatSnapshot, motion: Motion): Message {
  return {
    content: `Yours is the only vote in **${match.name}**, so it passes at once. Are you sure that you want to ${motionText(match, motion)}?`,
    rows: rowsOf([button("Yes, end it", makeControlId("motion", match, motion, "sure"), "danger")]),
  };
}

async function cast({ service, person }: Call, before: SeatSnapshot, motion: Motion, yes: boolean): Promise<Answer> {
  const { id, turn } = before.match;
  const unchanged = (why: string): Answer => update(votePanel(before, `⚠️ ${escapeText(why)}`));
  if (!yes && !before.votes.includes(motion))
    return unchanged("That vote has passed, lapsed or been withdrawn already, so nothing was changed.");
  const played = await service.play(id, { type: "vote", by: person.id, turn, motion, yes });
  if (!played.ok) return unchanged(played.reason);
  const { snapshot } = played.value;
  if (yes) return update(afterVote(snapshot, motion));
  return update(votePanel(snapshot, `You withdrew your vote to ${motionText(snapshot.match, motion)}.`));
}

export const vote = atSeat({
  name: "vote",
  description: "Vote in secret to extend, pause, draw or cancel",
  options: {},
  run: async (_, snapshot) => reply(votePanel(snapshot)),
  controls: {
    async motion(call, { matchId, turn, args: [named, answer] }) {
      const motion = motionSchema.safeParse(named).data;
      if (!motion) return refuse("There is no such vote, so nothing was changed. /vote shows those that there are.");
      const snapshot = await snapshotToPlay(call, { matchId });
      if (!snapshot.ok) return snapshot;
      const { match } = snapshot.value;
      if (turn !== match.turn) {
        const stale = `⚠️ That button was for ${presenterOf(match).words.turn} ${turn}, so nothing was changed. These are for now.`;
        return update(votePanel(snapshot.value, stale));
      }
      if (answer === "yes" && endsAtOnce(snapshot.value, motion)) return update(makeSure(snapshot.value, motion));
      return cast(call, snapshot.value, motion, answer !== "no");
    },
  },
});
