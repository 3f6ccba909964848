import { reply } from "../../src/discord/command.ts";
import { statusMessage } from "../../src/discord/recap.ts";
import { inMatch } from "../which-match.ts";

export const matchStatus = inMatch({
  name: "match status",
  description: "See how the match stands, as the channel sees it",
  options: {},
  async run({ service }, { matchId }) {
    const match = await service.read.publicMatch(matchId);
    return match.ok ? reply(statusMessage(match.value)) : match;
  },
});
