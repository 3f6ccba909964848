import type { MatchHeader } from "../../match/views.ts";
import { presenterOf } from "../presenters.ts";
import { type Answer, type Call, say } from "./command.ts";

export function greeting(match: MatchHeader, personId: string): string {
  const { seatLabel, words } = presenterOf(match);
  const seat = match.players.find((player) => player.personId === personId)?.seat ?? "";
  return `You are ${seatLabel(seat)} in **${match.name}**. I will DM you each ${words.turn}`;
}

export async function joinLobby({ service, person }: Call, matchId: string, team?: string): Promise<Answer> {
  const joined = await service.apply(matchId, { type: "join", person, team });
  return joined.ok ? say(`${greeting(joined.value, person.id)} once the host starts it.`) : joined;
}
