import type { Envelope } from "../match/effects.ts";
import type { MatchEvent } from "../match/events.ts";
import type { Reach } from "../match/seats/reach.ts";
import type { Service } from "../service/service.ts";
import { type Lane, matchIdOf } from "../store/keys.ts";
import type { Outbox } from "../store/outbox.ts";
import { unlessUnreadable } from "../store/records.ts";
import { HOUR, SECOND } from "../time/units.ts";

/**
 * `unreachable` is about the recipient and `refused` about the one message, and neither is tried again. `busy` is
 * particular to the lane and is tried for `BUSY_PATIENCE`. `later` is everybody's trouble, and is tried until it passes.
 */
export type DeliveryResult = "sent" | "unreachable" | "refused" | "busy" | "later";

export interface Courier {
  /** Calls `leaving` when the message is ready, just before it is sent. Sends nothing once `lost` is aborted. */
  deliver(lane: Lane, envelope: Envelope, leaving: () => Promise<void>, lost: AbortSignal): Promise<DeliveryResult>;
}

/** Well inside Discord's nonce window, so that a message whose reply was lost is recognised when it comes again. */
const LONGEST_WAIT = 30 * SECOND;

export const BUSY_PATIENCE = HOUR;

/** Gives `busy` only once patience has run out, and `later` until then. */
async function patiently(result: DeliveryResult, outbox: Outbox, lane: Lane, now: number): Promise<DeliveryResult> {
  // Time spent in an outage is not held against the recipient.
  if (result === "later") await outbox.clearBusy(lane);
  return result === "busy" && now - (await outbox.busySince(lane, now)) < BUSY_PATIENCE ? "later" : result;
}

async function deliver(
  service: Service,
  outbox: Outbox,
  courier: Courier,
  lane: Lane,
  envelope: Envelope,
  lost: AbortSignal,
): Promise<DeliveryResult> {
  const { to, post } = envelope;
  const matchId = matchIdOf(lane);
  // A message that has gone must be settled, or it would go again.
  const note = (event: MatchEvent): Promise<unknown> => service.apply(matchId, event).catch(unlessUnreadable);
  const noteView = async (out: boolean): Promise<void> => {
    if (post.type !== "turn") return;
    await note({ type: "view-out", personId: to.id, turn: post.brief.match.turn, out });
  };
  let before: Reach | undefined;
  // Noted before the send, because a person can see the DM and type /ready before Discord has confirmed it to us.
  const leaving = async (): Promise<void> => {
    if (post.type === "turn") before = await service.sendingView(matchId, to.id, post.brief.match.turn);
  };
  const result = await patiently(await courier.deliver(lane, envelope, leaving, lost), outbox, lane, service.now());
  // A failed attempt takes back only its own note: the person may have had the view from /map.
  if (result === "later" && before?.viewOut === false) await noteView(false);
  // A view that will never go by DM is not "on its way", and must not keep its person from saying ready.
  if (result !== "later" && result !== "sent") await noteView(true);
  // What became of a letter or an offer is not noted: news of closed DMs would tell the channel that one had been sent.
  if ((post.type === "turn" || post.type === "welcome") && (result === "sent" || result === "unreachable")) {
    const closed = result === "unreachable";
    if (closed !== before?.dmsClosed) await note({ type: "dms", personId: to.id, closed });
  }
  // Only a recap shows that the channel is back: plain news gets through where pictures are still forbidden.
  if (to.kind === "channel" && (result === "unreachable" || (result === "sent" && post.type === "recap"))) {
    await note({ type: "channel", lost: result === "unreachable" });
  }
  return result;
}

async function drain(service: Service, outbox: Outbox, courier: Courier, lane: Lane, lost: AbortSignal): Promise<void> {
  let result: DeliveryResult | undefined;
  // A recipient who is still busy gets one try for each further message, and not an hour.
  for (let owed = await outbox.head(lane); owed; owed = await outbox.settle(lane, owed, result === "busy")) {
    // When forty people join at once, only the last state of the lobby card is worth a request.
    // The first in line is never skipped: an earlier job may have posted it, and only its own nonce finds that card.
    const isSkippable = result !== undefined && owed.envelope.post.type === "lobby";
    if (isSkippable && (await outbox.second(lane))?.envelope.post.type === "lobby") continue;
    result = await deliver(service, outbox, courier, lane, owed.envelope, lost);
    if (result !== "later") continue;
    await outbox.postpone(lane, (attempts) => service.now() + Math.min(LONGEST_WAIT, 2 ** (attempts - 1) * SECOND));
    return;
  }
}

/** Sends what a lane owes, in order, unless another job is doing so. */
export async function drainLane(service: Service, outbox: Outbox, courier: Courier, lane: Lane): Promise<void> {
  const drained = await outbox.leases.hold(lane, (lost) => drain(service, outbox, courier, lane, lost));
  // The other may have been killed.
  if (!drained) await outbox.revisit(lane, service.now());
}
