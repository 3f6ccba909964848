import type { Redis } from "ioredis";

export type Script = (...keysThenArguments: (string | number)[]) => Promise<unknown>;

/** A Lua script, which ioredis sends whole once a connection and by its hash after that. */
export function defineScript(redis: Redis, name: string, numberOfKeys: number, lua: string): Script {
  redis.defineCommand(name, { numberOfKeys, lua });
  return (Reflect.get(redis, name) as Script).bind(redis);
}
