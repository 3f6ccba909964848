import { refuse } from "../../games/result.ts";
import type { Wanted } from "../../service/past.ts";
import { pastMessage } from "../messages/past.ts";
import { type Answer, type Call, type Control, reply, update } from "./command.ts";
import { tryAgainIn } from "./rationing.ts";

export async function showTurn(call: Call, matchId: string, wanted: Wanted, how = reply, page = 0): Promise<Answer> {
  const { service, historian, person } = call;
  const waitMs = service.costly.spend(`past ${person.id}`);
  if (waitMs > 0) return refuse(`You have looked at many earlier turns in a minute. ${tryAgainIn(waitMs)}`);
  const past = await service.past.turn(historian, matchId, person.id, wanted);
  if (!past.ok) return past;
  const isSeated = past.value.match.players.some(({ personId }) => personId === person.id);
  return how(pastMessage(past.value, isSeated, page));
}

/** An id names no seat, so whoever presses one gets their own past or none. */
export const pastControls: Record<string, Control> = {
  "look-back": (call, { matchId, turn }) => showTurn(call, matchId, { turn, orEarlier: true }),
  "turn-back": (call, { matchId, turn, args: [page] }) => showTurn(call, matchId, { turn }, update, Number(page)),
};
