import type { Envelope } from "../match/effects.ts";
import { SECOND } from "../match/limits.ts";
import type { Service } from "../service/service.ts";
import { type Lane, matchIdOf } from "../store/keys.ts";
import type { Outbox } from "../store/outbox.ts";

/** Only `later` is tried again. */
export type Fate = "sent" | "dms-closed" | "refused" | "later";

export interface Courier {
  /** Calls `leaving` when the message is ready, just before it is sent. */
  deliver(lane: Lane, envelope: Envelope, leaving: () => Promise<void>): Promise<Fate>;
}

/** Well inside Discord's nonce window, so that a message whose reply was lost is recognised when it comes again. */
const LONGEST_WAIT = 30 * SECOND;

async function deliver(service: Service, courier: Courier, lane: Lane, envelope: Envelope): Promise<Fate> {
  const { to, post } = envelope;
  const matchId = matchIdOf(lane);
  const noteView = async (out: boolean): Promise<void> => {
    if (post.type !== "turn") return;
    await service.apply(matchId, { type: "view-out", personId: to.id, turn: post.brief.match.turn, out });
  };
  let noted = false;
  // Noted before the send, because a person can see the DM and type /ready before Discord has confirmed it to us.
  const fate = await courier.deliver(lane, envelope, async () => {
    if (post.type !== "turn") return;
    const brief = await service.read.brief(matchId, to.id);
    noted = brief.ok && !brief.value.viewOut;
    if (noted) await noteView(true);
  });
  // A failed attempt takes back only its own note: the person may have had the view from /map.
  if (fate === "later" && noted) await noteView(false);
  // A view that will never go by DM is not "on its way", and must not keep its person from saying ready.
  if (fate !== "later" && fate !== "sent") await noteView(true);
  // A letter's or an offer's fate is not noted: news of closed DMs would tell the channel that one had been sent.
  if ((post.type === "turn" || post.type === "welcome") && (fate === "sent" || fate === "dms-closed")) {
    await service.apply(matchId, { type: "dms", personId: to.id, closed: fate === "dms-closed" });
  }
  return fate;
}

/** Sends what a lane owes, in order. Two of these at once send each message with one nonce, so it arrives once. */
export async function drainLane(service: Service, outbox: Outbox, courier: Courier, lane: Lane): Promise<void> {
  for (let owed = await outbox.head(lane); owed; owed = await outbox.settle(lane, owed)) {
    // When forty people join at once, only the last state of the lobby card is worth a request.
    if (owed.envelope.post.type === "lobby" && (await outbox.second(lane))?.envelope.post.type === "lobby") continue;
    if ((await deliver(service, courier, lane, owed.envelope)) !== "later") continue;
    await outbox.postpone(lane, (attempts) => service.now() + Math.min(LONGEST_WAIT, 2 ** (attempts - 1) * SECOND));
    return;
  }
}
