import { reply } from "../../src/discord/interactions/command.ts";
import { inMatch } from "../../src/discord/interactions/which-match.ts";
import { statusMessage } from "../../src/discord/messages/recap.ts";

export const matchStatus = inMatch({
  name: "match status",
  description: "See how the match stands, as the channel sees it",
  options: {},
  async run({ service }, { matchId }) {
    const match = await service.read.publicMatch(matchId);
    return match.ok ? reply(statusMessage(match.value)) : match;
  },
});
