import type { Answer, Call, Control } from "../../src/discord/command.ts";
import { card } from "../../src/discord/conquest/card.ts";
import type { ConquestBrief } from "../../src/discord/conquest/words.ts";
import { escapeText } from "../../src/discord/escape.ts";
import { type ConquestTypes, conquest } from "../../src/games/conquest/game.ts";
import { ok, type Result, refuse } from "../../src/games/result.ts";
import { isBriefOf } from "../../src/match/views.ts";

async function briefNow({ service, person }: Call, matchId: string): Promise<Result<ConquestBrief>> {
  const brief = await service.read.brief(matchId, person.id);
  if (!brief.ok) return brief;
  const { value } = brief;
  return isBriefOf(conquest, value) ? ok(value) : refuse(`${value.match.name} is not a match of ${conquest.title}.`);
}

/** The stage can end while this answer is on its way, and the answer would then cover the next stage's card. */
function show(call: Call, brief: ConquestBrief, note?: string): Answer {
  const { id, turn, phase } = brief.match;
  return {
    ok: true,
    kind: "update",
    message: card(brief, { note }),
    async recheck() {
      const now = await briefNow(call, id);
      return now.ok && (now.value.match.turn !== turn || now.value.match.phase !== phase) ? card(now.value) : undefined;
    },
  };
}

function whyNot({ match, out }: ConquestBrief, stage: number, reason: string): string {
  if (match.phase !== "playing") return reason;
  if (out) return "You have no points left, and the dead do not vote. Nothing was changed.";
  if (stage === match.turn) return reason;
  return `That vote was for stage ${stage}, which is over, so nothing was changed. This is stage ${match.turn}.`;
}

export const voteControls: Record<string, Control> = {
  async vote(call, { matchId, turn, args: [vote = ""] }) {
    const event = { type: "act", by: call.person.id, turn, action: { vote } } as const;
    const played = await call.service.play<ConquestTypes>(matchId, event);
    if (played.ok) return show(call, played.value.brief);
    const brief = await briefNow(call, matchId);
    return brief.ok ? show(call, brief.value, `⚠️ ${escapeText(whyNot(brief.value, turn, played.reason))}`) : brief;
  },
  async "next-stage"(call, { matchId, turn }) {
    const brief = await briefNow(call, matchId);
    if (!brief.ok) return brief;
    const { match } = brief.value;
    const early = match.phase === "playing" && match.turn === turn;
    return show(call, brief.value, early ? `⏳ Stage ${turn} is not over yet.` : undefined);
  },
};
