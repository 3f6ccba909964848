import { type ViewStage, withDeliveries } from "../match/clock/unshown.ts";
import type { Envelope } from "../match/effects.ts";
import type { MatchEvent } from "../match/events.ts";
import { seatOf } from "../match/match.ts";
import { unlessUnreadable } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import type { Committer } from "./committer.ts";

/** `unreachable` is the recipient's doing, and `lost` is not. */
export type Ending = "sent" | "unreachable" | "lost";

/** Tells a match what became of its messages. Only what is out of the ordinary costs a commit. */
export class Deliveries {
  readonly #store: Store;
  readonly #committer: Committer;
  readonly #now: () => number;

  constructor(store: Store, committer: Committer, now: () => number) {
    this.#store = store;
    this.#committer = committer;
    this.#now = now;
  }

  /** Does nothing for a message that is not a turn's view. False if it is one that no mark follows. */
  async advance(matchId: string, { nonce, post }: Envelope, stage: ViewStage): Promise<boolean> {
    if (post.type !== "turn") return true;
    return this.#store.viewMarks.advance(matchId, post.brief.seat, nonce, stage, this.#now());
  }

  /** For a message that will not be tried again. It must then be settled, even if its match cannot be read. */
  async ended(matchId: string, envelope: Envelope, ending: Ending): Promise<void> {
    const marked = await this.advance(matchId, envelope, ending === "lost" ? "lost" : "out");
    const events = await this.#eventsAfter(matchId, envelope, ending, marked).catch(unlessUnreadable);
    for (const event of events ?? []) await this.#committer.run(matchId, event).catch(unlessUnreadable);
  }

  async #eventsAfter(matchId: string, { to, post }: Envelope, ending: Ending, marked: boolean): Promise<MatchEvent[]> {
    const failed = ending !== "sent";
    // Only a recap shows that the channel is back: plain news gets through where pictures are still forbidden.
    const ofChannel = to.kind === "channel" && (ending === "unreachable" || (!failed && post.type === "recap"));
    // What became of a letter or an offer is not noted: news of closed DMs would tell the channel that one had been sent.
    const ofPerson =
      post.type === "turn" || post.type === "welcome" || (post.type === "news" && post.news.type === "amended");
    const loaded = (ofChannel || ofPerson) && (await this.#store.matches.load(matchId));
    if (!loaded) return [];
    const { match, deliveries } = loaded;
    // A thread's match does not need the channel that lists it.
    if (ofChannel)
      return to.id !== match.channelId || failed === Boolean(match.channelLost)
        ? []
        : [{ type: "channel", lost: failed }];
    const events: MatchEvent[] = [];
    const personId = to.id;
    const isDmsNews = seatOf(match, personId)?.person?.dmsClosed === !failed;
    if (isDmsNews) events.push({ type: "dms", personId, closed: failed, ourFault: ending === "lost" });
    if (post.type !== "turn" || match.phase !== "playing") return events;
    if (!marked) events.push({ type: "view-out", personId, turn: post.brief.match.turn, out: true });
    else if (withDeliveries(match, deliveries, this.#now()).timedFrom !== undefined) events.push({ type: "delivered" });
    return events;
  }
}
