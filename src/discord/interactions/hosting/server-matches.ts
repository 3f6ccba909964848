import { ok, type Result, refuse } from "../../../games/result.ts";
import type { MatchHeader } from "../../../match/views.ts";
import type { Call, Option } from "../command.ts";
import { isNamed, makePinned, parsePinned } from "../pins.ts";

/** None but for a moderator, since a match may be in a channel that the caller cannot see. */
async function liveMatches({ service, guild }: Call, typed: string): Promise<MatchHeader[]> {
  const ids = guild?.moderator ? await service.servers.live(guild.id) : [];
  const found = await Promise.all(ids.map((id) => service.read.publicMatch(id)));
  return found.flatMap((match) => (match.ok && isNamed(match.value, typed) ? match.value : []));
}

export const serverMatchOption = {
  description: "Another match of this server, such as one whose channel is gone",
  suggest: async (call, typing) =>
    (await liveMatches(call, typing)).map((match) => ({ name: match.name, value: makePinned(match.name, match) })),
} satisfies Option;

/** Gives its id. */
export async function serverMatchNamed(call: Call, typed: string): Promise<Result<string>> {
  const [match, other] = await liveMatches(call, typed);
  if (match && !other) return ok(match.id);
  return refuse(`“${parsePinned(typed).text}” does not name one match of this server. Choose from the suggestions.`);
}
