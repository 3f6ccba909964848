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

/** A command and its arguments. */
export type Write = (string | number)[];

export const wordsOf = (writes: readonly Write[]): Write => writes.flatMap((write) => [write.length, ...write]);

/** Lua that carries out the writes whose `wordsOf` begin at that place in ARGV. */
export const writesFrom = (place: number): string => `
  local at = ${place}
  while at <= #ARGV do
    local last = at + tonumber(ARGV[at])
    redis.call(unpack(ARGV, at + 1, last))
    at = last + 1
  end`;
