import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type PrivateRedis, startPrivateRedis } from "../../src/store/private-redis.ts";

/** A real, empty Redis of the test's own. */
export async function startTestRedis(): Promise<PrivateRedis> {
  const dir = await mkdtemp(join(tmpdir(), "fogbound-test-"));
  const redis = await startPrivateRedis(dir);
  return {
    url: redis.url,
    async stop() {
      await redis.stop();
      await rm(dir, { recursive: true, force: true });
    },
  };
}
