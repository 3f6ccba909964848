import { type Answer, type Call, update } from "../src/discord/interactions/command.ts";
import { unhurried } from "../src/discord/interactions/second-tap.ts";
import { atSeat, seatControl } from "../src/discord/interactions/which-match.ts";
import { waitingLine } from "../src/discord/messages/waiting.ts";
import { presenterOf } from "../src/discord/presenters.ts";
import type { SeatSnapshot } from "../src/match/views.ts";

function confirmation({ match, ready }: SeatSnapshot): string {
  const title = `turn ${match.turn} of **${match.name}**`;
  if (!ready) return `You are no longer marked ready for ${title}. Your orders still count at the deadline.`;
  return `You are ready for ${title}. ${waitingLine(match, "turn")}`;
}

async function setReady(
  { service, person }: Call,
  before: SeatSnapshot,
  ready: boolean,
  turn?: number,
): Promise<Answer> {
  const { words, sheet } = presenterOf(before.match);
  if (words.insteadOfReady) {
    const note = before.ready
      ? `You have nothing more to do this ${words.turn}.`
      : `⚠️ Nothing was changed. ${words.insteadOfReady}`;
    return update(sheet(before, { note }));
  }
  const played = await service.play(before.match.id, { type: "ready", by: person.id, ready, turn });
  if (!played.ok) return played;
  const { snapshot } = played.value;
  return update(sheet(snapshot, { note: confirmation(snapshot), bare: turn === undefined }));
}

export const ready = atSeat({
  name: "ready",
  description: "Say that you are done with this turn",
  options: {},
  run: (call, snapshot) => setReady(call, snapshot, true),
  controls: {
    ready: unhurried(
      seatControl((call, snapshot, { turn, args: [wanted] }) => setReady(call, snapshot, wanted === "yes", turn)),
    ),
  },
});
