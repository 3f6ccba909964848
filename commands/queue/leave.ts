import { type Answer, type Call, defineCommand, say, update } from "../../src/discord/interactions/command.ts";
import { refuse } from "../../src/games/result.ts";
import { wrongPhase } from "../../src/match/seats/guards.ts";

const LEFT = "You have left the queue.";

async function leave({ service, person }: Call, guildId: string): Promise<Answer> {
  const left = await service.queue.leave(guildId, person.id);
  return left.ok ? update({ content: LEFT }) : left;
}

async function decline(call: Call, matchId: string): Promise<Answer> {
  const { service, person } = call;
  const match = await service.read.publicMatch(matchId);
  if (!match.ok) return match;
  const { name, phase, guildId, invited } = match.value;
  if (phase !== "lobby") return wrongPhase(match.value);
  if (!invited?.includes(person.id)) return refuse(`${name} keeps no seat for you, so nothing was changed.`);
  const place = await service.queue.place(guildId, person.id);
  if (!place?.table?.withComputers || place.computers === "accepted") return leave(call, guildId);
  const declined = await service.queue.declineComputers(guildId, person.id);
  return declined.ok ? say("You keep your place in the queue, for a table of people.") : declined;
}

export const queueLeave = defineCommand({
  name: "queue leave",
  description: "Stop waiting for a table",
  options: {},
  async run(call) {
    const guilds = call.guild
      ? [call.guild.id]
      : (await call.service.queue.placesOf(call.person.id)).map(({ guildId }) => guildId);
    const [guildId, other] = guilds;
    if (other) return refuse("You are in the queues of several servers. Use /queue leave in the one you mean.");
    return guildId ? leave(call, guildId) : refuse("You are in no queue. /queue join, in a server, enters its queue.");
  },
  controls: {
    "queue-leave": (call, { matchId: guildId }) => leave(call, guildId),
    "queue-decline": (call, { matchId }) => decline(call, matchId),
  },
});
