import { MINUTE } from "../../time/units.ts";
import { announce, type Change, tellPerson } from "../change.ts";
import type { Effect, News } from "../effects.ts";
import { SETBACKS_A_TURN } from "../limits.ts";
import type { Match } from "../match.ts";
import { livingSeats } from "../seats/living.ts";
import { headerOf } from "../views.ts";
import { endsAt, latestEnd } from "./ends-at.ts";

/** News that gives the deadline itself. */
const TIMED: readonly News["type"][] = ["ruling", "pause-over", "outage", "late-views", "awake", "seated"];

const givesDeadline = (effect: Effect, to: string): boolean => {
  if (effect.type !== "post" || effect.envelope.to.id !== to) return false;
  const { post } = effect.envelope;
  return post.type === "turn" || (post.type === "news" && TIMED.includes(post.news.type));
};

/** After any event: if the turn's end has moved, tells whoever this change has not told yet. */
export function tellIfMoved(change: Change, before: Match): void {
  const { match, game, now, effects } = change;
  if (match.phase !== "playing" || match.turn !== before.turn || match.halt || before.halt) return;
  const [was, is] = [endsAt(before, game), endsAt(match, game)];
  if (is === was) return;
  if (is <= now) {
    // The next turn's message is the notice.
    match.freeSince = now;
    return;
  }
  const cause = latestEnd(match) !== latestEnd(before) ? "time" : is < was ? "ready" : "unready";
  // An end that was already due was never announced. Nor is that of a turn so short that its players are watching it.
  if (cause !== "time" && (was <= now || match.terms.turnMs <= MINUTE)) return;
  if (cause === "unready") {
    match.rulings.setbacks = (match.rulings.setbacks ?? 0) + 1;
    if (match.rulings.setbacks >= SETBACKS_A_TURN) match.rulings.fixed = true;
  }
  const news: News = { type: "moved", cause };
  const isTold = (id: string): boolean => effects.some((effect) => givesDeadline(effect, id));
  if (!isTold(match.channelId)) announce(change, news);
  for (const { person } of livingSeats(match, game)) {
    if (person && !isTold(person.id)) tellPerson(change, person, { type: "news", match: headerOf(match, game), news });
  }
}
