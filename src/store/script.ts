import type { Redis } from "ioredis";

export type Script = (...keysThenArguments: (string | number)[]) => Promise<unknown>;

/** A Lua script, which ioredis sends whole once a connection and by its hash after that. */
export function defineScript(redis: Redis, name: string, numberOfKeys: number, lua: string): Script {
  redis.defineCommand(name, { numberOfKeys, lua });
  return (Reflect.get(redis, name) as Script).bind(redis);
}

/** Lua that sets `now` by Redis's clock, which every process shares. */
export const NOW = `
  local time = redis.call("TIME")
  local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

export async function timeOn(redis: Redis): Promise<number> {
  const [seconds, micros] = await redis.time();
  return Number(seconds) * 1000 + Math.floor(Number(micros) / 1000);
}
