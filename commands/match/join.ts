import { type Answer, type Call, defineCommand, say } from "../../src/discord/command.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { refuse } from "../../src/games/result.ts";

async function takeSeat({ service, person }: Call, matchId: string, team?: string): Promise<Answer> {
  const joined = await service.apply(matchId, { type: "join", person, team });
  if (!joined.ok) return joined;
  const match = joined.value;
  const seat = match.players.find(({ personId }) => personId === person.id)?.seat ?? "";
  return say(
    `You are ${presenterOf(match).seatLabel(seat)} in **${match.name}**. I will DM you each ${presenterOf(match).words.turn} once the host starts it.`,
  );
}

export const matchJoin = defineCommand({
  name: "match join",
  description: "Take a seat in this channel's lobby",
  options: {},
  async run(call) {
    const matchId = await call.service.read.matchIn(call.channelId);
    return matchId
      ? takeSeat(call, matchId)
      : refuse("There is no lobby here. Open one in a server's channel with /match new.");
  },
  controls: { join: (call, { matchId, args: [team] }) => takeSeat(call, matchId, team) },
});
