import { type Answer, type Call, update } from "../src/discord/command.ts";
import { dueIn } from "../src/discord/phrases.ts";
import { presenterOf } from "../src/discord/presenters.ts";
import type { Brief } from "../src/match/views.ts";
import { atSeat, seatControl } from "./which-match.ts";

function confirmation({ match, ready }: Brief): string {
  const title = `turn ${match.turn} of **${match.name}**`;
  if (!ready) return `You are no longer marked ready for ${title}. Your orders still count at the deadline.`;
  if (match.terms.fixed) return `You are ready for ${title}. It ends at its deadline, ${dueIn(match)}.`;
  return `You are ready for ${title}: ${match.readyCount} of ${match.players.filter(({ out }) => !out).length} are.`;
}

async function setReady({ service, person }: Call, before: Brief, ready: boolean, turn?: number): Promise<Answer> {
  const { words, sheet } = presenterOf(before.match);
  if (words.insteadOfReady) {
    const note = before.ready
      ? `You have nothing more to do this ${words.turn}.`
      : `⚠️ Nothing was changed. ${words.insteadOfReady}`;
    return update(sheet(before, { note }));
  }
  const played = await service.play(before.match.id, { type: "ready", by: person.id, ready, turn });
  if (!played.ok) return played;
  const { brief } = played.value;
  return update(sheet(brief, { note: confirmation(brief), bare: turn === undefined }));
}

export const ready = atSeat({
  name: "ready",
  description: "Say that you are done with this turn",
  options: {},
  run: (call, brief) => setReady(call, brief, true),
  controls: {
    ready: seatControl((call, brief, { turn, args: [wanted] }) => setReady(call, brief, wanted === "yes", turn)),
  },
});
