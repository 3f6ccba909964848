import type { Holdings } from "../../games/holdings.ts";
import type { SeatSnapshot } from "../../match/views.ts";
import { presenterOf } from "../presenters.ts";
import { listed } from "../text/phrases.ts";

function changeIn(noun: string, was: Holdings[string] | undefined, is: Holdings[string]): string {
  if (!Array.isArray(is)) return was === is ? `${noun}: still ${is}` : `${noun}: ${was} → ${is}`;
  const had = Array.isArray(was) ? was : [];
  const [gained, lost] = [is.filter((name) => !had.includes(name)), had.filter((name) => !is.includes(name))];
  const changes = [
    ...(gained.length > 0 ? [`gained ${listed(gained)}`] : []),
    ...(lost.length > 0 ? [`lost ${listed(lost)}`] : []),
  ];
  return `${noun}: ${changes.join("; ") || `the same ${is.length}`}`;
}

/** For someone who is back: what came of the turns that their caretaker played. None if it played none. */
export function catchUpLines({ match, caretaken }: SeatSnapshot): string[] {
  if (!caretaken) return [];
  const { from, to, before, now } = caretaken;
  const { turn } = presenterOf(match).words;
  const changes = Object.entries(now).map(([noun, is]) => changeIn(noun, before[noun], is));
  return [
    `🧳 A caretaker played ${from === to ? `${turn} ${to}` : `${turn}s ${from} to ${to}`} for you. Your ${changes.join(" · ")}.`,
  ];
}
