import { type Answer, type Call, reply } from "../../src/discord/interactions/command.ts";
import { inMatch, type Target } from "../../src/discord/interactions/which-match.ts";
import { statusMessage } from "../../src/discord/messages/recap.ts";

async function status({ service }: Call, { matchId }: Target): Promise<Answer> {
  const match = await service.read.publicMatch(matchId);
  return match.ok ? reply(statusMessage(match.value)) : match;
}

export const matchStatus = inMatch({
  name: "match status",
  description: "See how the match stands, as the channel sees it",
  options: {},
  run: status,
  controls: { status },
});
