import { type Answer, type Call, reply } from "../../src/discord/interactions/command.ts";
import { isLicensed } from "../../src/discord/interactions/hosting/server-settings.ts";
import { inMatch, UNUSABLE } from "../../src/discord/interactions/which-match.ts";
import { myTurn } from "../../src/discord/messages/recap.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { isDirect } from "../../src/match/direct.ts";

async function begin(call: Call, matchId: string): Promise<Answer> {
  const licensed = await isLicensed(call, matchId);
  const started = await call.service.apply(matchId, { type: "start", by: call.person.id, licensed });
  if (!started.ok) return started;
  const { turn } = presenterOf(started.value).words;
  const content = `**${started.value.name}** has begun. Your first ${turn} is on its way by DM.`;
  // With no channel, this is the one way in for someone whose DMs prove to be closed.
  return reply({ content, ...(isDirect(started.value) && { rows: myTurn(started.value) }) });
}

export const matchStart = inMatch({
  name: "match start",
  description: "Start the match that you host; computers take the open seats",
  options: {},
  mismatch: ({ match }) => (match.phase === "lobby" ? 0 : UNUSABLE),
  run: (call, { matchId }) => begin(call, matchId),
  controls: { start: (call, { matchId }) => begin(call, matchId) },
});
