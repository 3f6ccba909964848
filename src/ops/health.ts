import type { Outbox } from "../store/delivery/outbox.ts";
import { type Heartbeat, LONGEST_SILENCE } from "../store/heartbeat.ts";

/** Why this process cannot serve players now. Anyone may read it, so it holds no id and no count. */
export async function ailments(
  heartbeat: Heartbeat,
  gateway?: { connected(): boolean },
  outbox?: Outbox,
): Promise<string[]> {
  const [silences, stalled] = await Promise.all([
    heartbeat.silences().catch(() => undefined),
    outbox?.isStalled().catch(() => false),
  ]);
  const unanswered = gateway?.connected() && silences && silences.gateway > LONGEST_SILENCE;
  return [
    ...(silences ? [] : ["Redis does not answer"]),
    ...(silences && silences.worker > LONGEST_SILENCE ? ["no worker is sweeping"] : []),
    ...(gateway?.connected() === false ? ["a shard is not connected to Discord"] : []),
    ...(unanswered ? ["Discord fails the bot's requests, or has banned its address"] : []),
    ...(stalled ? ["no message is getting through to Discord"] : []),
  ];
}
