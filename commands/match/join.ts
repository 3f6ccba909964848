import { seatsOnOffer } from "../../src/discord/absence.ts";
import { clockLine } from "../../src/discord/clock.ts";
import { type Answer, type Call, defineCommand, reply, say } from "../../src/discord/command.ts";
import { button, makeControlId, rowsOf } from "../../src/discord/controls.ts";
import { modelTerms, OPEN_LETTERS } from "../../src/discord/lobby-card.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { myTurn } from "../../src/discord/recap.ts";
import { refuse } from "../../src/games/result.ts";
import type { MatchHeader } from "../../src/match/views.ts";

function greeting(match: MatchHeader, personId: string): string {
  const { seatLabel, words } = presenterOf(match);
  const seat = match.players.find((player) => player.personId === personId)?.seat ?? "";
  return `You are ${seatLabel(seat)} in **${match.name}**. I will DM you each ${words.turn}`;
}

export async function joinLobby({ service, person }: Call, matchId: string, team?: string): Promise<Answer> {
  const joined = await service.apply(matchId, { type: "join", person, team });
  return joined.ok ? say(`${greeting(joined.value, person.id)} once the host starts it.`) : joined;
}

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
  return reply({
    content: [`${greeting(match, person.id)}. ${clockLine(match)}`, ...modelTerms(match)].join("\n"),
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
    if (!matchId) return refuse("There is no lobby here. Open one in a server's channel with /match new.");
    const found = await read.publicMatch(matchId);
    if (!found.ok) return found;
    const { name, phase, terms } = found.value;
    if (phase !== "playing" || terms.exhibition) return joinLobby(call, matchId);
    if (seatsOnOffer(found.value).length > 0) return substitute(call, matchId);
    return refuse(`${name} has already started, and no seat is on offer. If one comes free, I say so here.`);
  },
  controls: {
    join: (call, { matchId, args: [team] }) => joinLobby(call, matchId, team),
    // An offer outlasts turns, so its button works for as long as the seat is free.
    "take-seat": (call, { matchId, args: [seat, answer] }) =>
      substitute(call, matchId, seat || undefined, answer === AGREED),
  },
});
