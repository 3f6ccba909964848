import { type Envelope, isLobbyCard } from "../match/effects.ts";
import type { Service } from "../service/service.ts";
import type { Outbox } from "../store/delivery/outbox.ts";
import { type Lane, matchIdOf } from "../store/keys.ts";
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
  const { deliveries } = service;
  const matchId = matchIdOf(lane);
  const leaving = async (): Promise<void> => void (await deliveries.advance(matchId, envelope, "leaving"));
  const result = await patiently(await courier.deliver(lane, envelope, leaving, lost), outbox, lane, service.now());
  if (result === "later") await deliveries.advance(matchId, envelope, "owed");
  else await deliveries.ended(matchId, envelope, result === "sent" || result === "unreachable" ? result : "lost");
  return result;
}

async function drain(service: Service, outbox: Outbox, courier: Courier, lane: Lane, lost: AbortSignal): Promise<void> {
  let result: DeliveryResult | undefined;
  // A recipient who is still busy gets one try for each further message, and not an hour.
  for (let owed = await outbox.head(lane); owed; owed = await outbox.settle(lane, owed, result === "busy")) {
    // When forty people join at once, only the last state of the lobby card is worth a request.
    // The first in line is never skipped: an earlier job may have posted it, and only its own nonce finds that card.
    const { post } = owed.envelope;
    const isSkippable = result !== undefined && isLobbyCard(post);
    if (isSkippable && (await outbox.second(lane))?.envelope.post.type === post.type) continue;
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
