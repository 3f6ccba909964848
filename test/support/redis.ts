import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectRedis } from "../../src/store/connect.ts";
import { type PrivateRedis, startPrivateRedis } from "../../src/store/private-redis.ts";

/** A real, empty Redis of the test's own. Only a `durable` one writes to the disk, as the bot's does. */
export async function startTestRedis({ durable = false } = {}): Promise<PrivateRedis> {
  const dir = await mkdtemp(join(tmpdir(), "fogbound-test-"));
  const redis = await startPrivateRedis(dir);
  if (!durable) {
    const client = await connectRedis(redis.url);
    await client.config("SET", "appendonly", "no");
    client.disconnect();
  }
  return {
    url: redis.url,
    async stop() {
      await redis.stop();
      await rm(dir, { recursive: true, force: true });
    },
  };
}
