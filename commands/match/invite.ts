import { type Call, defineCommand, type Options, say, type Typed } from "../../src/discord/interactions/command.ts";
import { openMatch, whereabouts } from "../../src/discord/interactions/hosting/open-match.ts";
import type { Guild } from "../../src/discord/interactions/hosting/server-settings.ts";
import { matchAtHand } from "../../src/discord/interactions/which-match.ts";
import { entryLines, mentionsOf } from "../../src/discord/messages/lobby/entry.ts";
import { seatIn } from "../../src/discord/messages/lobby/seating.ts";
import { ENTRY } from "../../src/discord/terms/entry.ts";
import { parseSetup, revised } from "../../src/discord/terms/setup.ts";
import { from, only } from "../../src/discord/terms/term.ts";
import { ok, type Result, refuse } from "../../src/games/result.ts";
import { isLive } from "../../src/match/match.ts";
import type { MatchHeader } from "../../src/match/views.ts";
import { ownLobby } from "./settings.ts";

const PEOPLE: Options = Object.fromEntries(
  from(1, 7).map((number) => [
    number === "1" ? "player" : `player-${number}`,
    { description: number === "1" ? "Whom to invite" : "Someone else", type: "user" },
  ]),
);

/** The caller's own lobby in a thread of this channel, or else the channel's match. Undefined if there is neither. */
async function meantLobby(call: Call): Promise<Result<string | undefined>> {
  const { service, channelId, person } = call;
  const here = await matchAtHand(call);
  const live = here && isLive(here) ? here : undefined;
  if (live?.phase === "lobby" && live.hostId === person.id) return ok(live.id);
  const [own, other] = (await service.read.matchesOf(person.id)).filter(
    ({ match }) => match.phase === "lobby" && match.hostId === person.id && match.parentId === channelId,
  );
  if (other)
    return refuse("You host several lobbies in this channel's threads. Use /match invite in the one you mean.");
  return ok(own?.match.id ?? live?.id);
}

/** With none, it opens one, so that a private lobby is never open to all, or mentioned to a role, even for a moment. */
async function lobbyWith(
  call: Call,
  guild: Guild,
  matchId: string | undefined,
  entry: Typed,
): Promise<Result<MatchHeader>> {
  const { service, person } = call;
  const { defaults } = await service.servers.rules(guild.id);
  if (matchId === undefined) {
    const setup = parseSetup(entry, service.now(), defaults);
    return setup.ok ? openMatch(call, setup.value, { thread: undefined }) : setup;
  }
  const own = await ownLobby(call, matchId);
  if (!own.ok || Object.keys(entry).length === 0) return own;
  return service.apply(matchId, {
    type: "amend",
    by: person.id,
    revise: (match) => revised(match, entry, service.now(), defaults),
  });
}

export const matchInvite = defineCommand({
  name: "match invite",
  description: "Invite people to your lobby, and choose who else may join. With no lobby here, it opens one.",
  options: { ...PEOPLE, ...ENTRY },
  async run(call, typed: Typed) {
    const { service, guild, person, namedBots = [] } = call;
    if (!guild) return refuse("An invitation is a mention in a channel, so use /match invite in a server.");
    const people = [...new Set(Object.values(only(typed, Object.keys(PEOPLE))))];
    const entry = only(typed, Object.keys(ENTRY));
    if (people.length + Object.keys(entry).length === 0) return refuse("Name a “player” to invite, or a term to set.");
    if (namedBots.length > 0) return refuse("A bot can't take a seat, so nothing was changed. Name only people.");
    const meant = await meantLobby(call);
    if (!meant.ok) return meant;
    const before = await lobbyWith(call, guild, meant.value, entry);
    if (!before.ok) return before;
    const fresh = people.filter((id) => !before.value.invited?.includes(id) && !seatIn(before.value, id));
    const after =
      fresh.length > 0 ? await service.apply(before.value.id, { type: "invite", by: person.id, people }) : before;
    if (!after.ok) return Object.keys(entry).length > 0 ? refuse(`Its terms are set. ${after.reason}`) : after;
    const match = after.value;
    const known = people.filter((id) => !fresh.includes(id));
    const lines = [
      `You are hosting **${match.name}**${whereabouts(call, match)}.${meant.value ? "" : " **Settings** on its card changes its terms."}`,
      ...(fresh.length > 0 ? [`I mention ${mentionsOf(fresh)} there, once, and send no DM.`] : []),
      ...(known.length > 0 ? [`Seated or invited already, and not mentioned again: ${mentionsOf(known)}.`] : []),
      ...entryLines({ ...match, invited: [] }),
    ];
    return say(lines.join("\n"));
  },
});
