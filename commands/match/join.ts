import { button, makeControlId, rowsOf } from "../../src/discord/controls.ts";
import { type Answer, type Call, defineCommand, reply } from "../../src/discord/interactions/command.ts";
import { greeting, joinLobby, joinTeam } from "../../src/discord/interactions/hosting/join-lobby.ts";
import { seatsOnOffer } from "../../src/discord/messages/absence.ts";
import { clockLine } from "../../src/discord/messages/clock.ts";
import { modelTerms, OPEN_LETTERS } from "../../src/discord/messages/lobby/lobby-card.ts";
import { myTurn } from "../../src/discord/messages/recap.ts";
import { leagueNote } from "../../src/discord/messages/scored.ts";
import { refuse } from "../../src/games/result.ts";
import { isLive } from "../../src/match/match.ts";
import { findTables, tablesFor } from "./find.ts";

const AGREED = "agreed";

async function substitute({ service, person }: Call, matchId: string, seat?: string, agreed = false): Promise<Answer> {
  const found = await service.read.publicMatch(matchId);
  if (!found.ok) return found;
  // The lobby card that said so may be weeks up the channel.
  if (found.value.terms.openLetters && !agreed && found.value.players.some(({ offered }) => offered)) {
    return reply({
      content: `Before you take a seat in **${found.value.name}**:\n${OPEN_LETTERS}`,
      rows: rowsOf([
        button("Agree and take the seat", makeControlId("take-seat", found.value, seat ?? "", AGREED), "good"),
      ]),
    });
  }
  const seated = await service.apply(matchId, { type: "take-seat", person, seat });
  if (!seated.ok) return seated;
  const match = seated.value;
  const isBack = match.players.some(({ personId, occupant }) => personId === person.id && !occupant);
  return reply({
    content: [
      `${greeting(match, person.id)}. ${clockLine(match)}`,
      ...modelTerms(match),
      ...(isBack ? [] : leagueNote(match, "substitute")),
    ].join("\n"),
    rows: myTurn(match),
  });
}

export const matchJoin = defineCommand({
  name: "match join",
  description: "Take a seat in this channel's lobby, or one on offer in its match",
  options: {},
  async run(call) {
    const { read } = call.service;
    const matchId = await read.matchIn(call.channelId);
    const found = matchId === undefined ? undefined : await read.publicMatch(matchId);
    const isFree = !found?.ok || !isLive(found.value);
    const tables = isFree && call.guild ? await tablesFor(call, call.guild) : undefined;
    if (tables?.open.some(({ parentId }) => parentId === call.channelId)) return findTables(call, 0, tables);
    if (!matchId || !found)
      return refuse("There is no lobby here. /match find lists a server's open tables, and /match new opens one.");
    if (!found.ok) return found;
    const { name, phase, terms } = found.value;
    if (phase !== "playing" || terms.exhibition) return joinLobby(call, matchId);
    if (seatsOnOffer(found.value).length > 0) return substitute(call, matchId);
    return refuse(`${name} has already started, and no seat is on offer. If one comes free, I say so here.`);
  },
  controls: {
    join: (call, { matchId, args: [team] }) => (team ? joinTeam(call, matchId, team) : joinLobby(call, matchId)),
    // An offer outlasts turns, so its button works for as long as the seat is free.
    "take-seat": (call, { matchId, args: [seat, answer] }) =>
      substitute(call, matchId, seat || undefined, answer === AGREED),
  },
});
