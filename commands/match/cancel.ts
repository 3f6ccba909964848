import { reply, say } from "../../src/discord/interactions/command.ts";
import { inMatch } from "../../src/discord/interactions/which-match.ts";
import { votePanel } from "../../src/discord/messages/motions.ts";
import { staleTurn } from "../../src/match/seats/guards.ts";
import { endsAtOnce, makeSure } from "../vote.ts";

export const matchCancel = inMatch({
  name: "match cancel",
  description: "Call the match off; once others are playing, they must all agree",
  options: {},
  async run({ service, person }, { matchId, turn }) {
    const match = await service.read.publicMatch(matchId);
    if (match.ok && turn !== undefined && turn !== match.value.turn) return staleTurn(match.value, turn);
    const before = await service.read.snapshot(matchId, person.id);
    if (before.ok && before.value.match.phase === "playing" && !before.value.out && endsAtOnce(before.value, "cancel"))
      return reply(makeSure(before.value, "cancel"));
    const asked = await service.apply(matchId, { type: "cancel", by: person.id });
    if (!asked.ok) return asked;
    const { name, phase } = asked.value;
    if (phase === "cancelled") return say(`**${name}** is cancelled.`);
    const snapshot = await service.read.snapshot(matchId, person.id);
    if (!snapshot.ok) return snapshot;
    const note = "You voted to cancel. It goes on unless all the others do too. To step out alone, use `/match leave`.";
    return reply(votePanel(snapshot.value, note));
  },
});
