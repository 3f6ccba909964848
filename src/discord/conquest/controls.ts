import { conquest } from "../../games/conquest/game.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { isSnapshotOf } from "../../match/views.ts";
import type { Answer, Call, Control } from "../interactions/command.ts";
import { unhurried } from "../interactions/second-tap.ts";
import { cardMessage } from "../messages/turn-message.ts";
import { escapeText } from "../text/escape.ts";
import type { ConquestSnapshot } from "./words.ts";

async function snapshotNow({ service, person }: Call, matchId: string): Promise<Result<ConquestSnapshot>> {
  const snapshot = await service.read.snapshot(matchId, person.id);
  if (!snapshot.ok) return snapshot;
  const { value } = snapshot;
  return isSnapshotOf(conquest, value) ? ok(value) : refuse(`${value.match.name} is not a match of ${conquest.title}.`);
}

/** The stage can end while this answer is on its way, and the answer would then cover the next stage's card. */
function show(call: Call, snapshot: ConquestSnapshot, ...notes: string[]): Answer {
  const { id, turn, phase } = snapshot.match;
  return {
    ok: true,
    kind: "update",
    message: cardMessage(snapshot, ...notes),
    async recheck() {
      const now = await snapshotNow(call, id);
      return now.ok && (now.value.match.turn !== turn || now.value.match.phase !== phase)
        ? cardMessage(now.value)
        : undefined;
    },
  };
}

function whyNot({ match, out }: ConquestSnapshot, stage: number, reason: string): string {
  if (match.phase !== "playing") return reason;
  if (out) return "You have no points left, and the dead do not vote. Nothing was changed.";
  if (stage === match.turn) return reason;
  return `That vote was for stage ${stage}, which is over, so nothing was changed. This is stage ${match.turn}.`;
}

export const voteControls: Record<string, Control> = {
  vote: unhurried(async (call, { matchId, turn, args: [vote = ""] }) => {
    const played = await call.service.playIn(conquest, matchId, {
      type: "act",
      by: call.person.id,
      turn,
      action: { vote },
    });
    if (played.ok) return show(call, played.value.snapshot);
    const snapshot = await snapshotNow(call, matchId);
    return snapshot.ok
      ? show(call, snapshot.value, `⚠️ ${escapeText(whyNot(snapshot.value, turn, played.reason))}`)
      : snapshot;
  }),
  async "next-stage"(call, { matchId, turn }) {
    const snapshot = await snapshotNow(call, matchId);
    if (!snapshot.ok) return snapshot;
    const { match } = snapshot.value;
    const early = match.phase === "playing" && match.turn === turn;
    return early ? show(call, snapshot.value, `⏳ Stage ${turn} is not over yet.`) : show(call, snapshot.value);
  },
};
