import { type Heartbeat, LONGEST_SILENCE } from "../store/heartbeat.ts";

/** Why this process cannot serve players now. Anyone may read it, so it holds no id and no count. */
export async function ailments(heartbeat: Heartbeat, gateway?: { connected(): boolean }): Promise<string[]> {
  const silences = await heartbeat.silences().catch(() => undefined);
  return [
    ...(silences ? [] : ["Redis does not answer"]),
    ...(silences && silences.worker > LONGEST_SILENCE ? ["no worker is sweeping"] : []),
    ...(gateway?.connected() === false ? ["a shard is not connected to Discord"] : []),
  ];
}
