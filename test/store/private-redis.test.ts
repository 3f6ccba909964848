import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { connectRedis } from "../../src/store/connect.ts";
import { startPrivateRedis } from "../../src/store/private-redis.ts";

let dir = "";
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), "fogbound-test-"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(dir, { recursive: true });
});

async function ask(url, command, ...args) {
  const redis = await connectRedis(url);
  return redis.call(command, ...args).finally(() => redis.disconnect());
}
const pidOf = async (url) => Number(/process_id:(\d+)/.exec(await ask(url, "INFO", "server"))[1]);

test("it is durable, never evicts, and listens only on a socket of its owner's", async () => {
  const { url, stop } = await startPrivateRedis(dir);
  const config = { port: "0", appendonly: "yes", appendfsync: "always", "maxmemory-policy": "noeviction" };
  for (const [name, value] of Object.entries(config))
    expect(await ask(url, "CONFIG", "GET", name)).toEqual([name, value]);
  expect(statSync(url).mode & 0o777).toBe(0o600);
  await stop();
  await stop();
  await expect(connectRedis(url)).rejects.toThrow("Cannot reach");
});

test.each([
  ["an ordinary name", "data"],
  ["a name too long for a socket", "long".repeat(40)],
  ["spaces and marks in its name", 'my "données"? #1'],
])("a write outlives a killed server in a folder with %s", async (_, name) => {
  const first = await startPrivateRedis(join(dir, name));
  await ask(first.url, "SET", "turn", "7");
  process.kill(await pidOf(first.url), "SIGKILL");
  await vi.waitFor(() => expect(ask(first.url, "PING")).rejects.toThrow("Cannot reach"), 30_000);
  await first.stop();
  const second = await startPrivateRedis(join(dir, name));
  expect(await ask(second.url, "GET", "turn")).toBe("7");
  await second.stop();
});

test("it outlives a Ctrl-C that kills the bot, and the next run takes it over and stops it", async () => {
  const script = `
    const { startPrivateRedis } = await import("#dist/src/store/private-redis.js");
    console.log((await startPrivateRedis(process.argv[1])).url);
    setInterval(() => {}, 1000);`;
  const bot = spawn(process.execPath, ["--input-type=module", "-e", script, dir], { detached: true });
  const pid = await pidOf(String(await once(bot.stdout, "data")).trim());
  process.kill(-bot.pid, "SIGINT");
  await once(bot, "exit");

  const { url, stop } = await startPrivateRedis(dir);
  expect(await pidOf(url)).toBe(pid);
  await stop();
  await expect(connectRedis(url)).rejects.toThrow("Cannot reach");
});

test("a second run on the same folder does not stop Redis under the first", async () => {
  const first = await startPrivateRedis(dir);
  await (await startPrivateRedis(dir)).stop();
  expect(await ask(first.url, "PING")).toBe("PONG");
  await first.stop();
  await expect(connectRedis(first.url)).rejects.toThrow("Cannot reach");
});

test("with no server installed, the complaint says how to get one", async () => {
  vi.stubEnv("PATH", dir);
  await expect(startPrivateRedis(dir)).rejects.toThrow("apt install redis-server");
});

test("damaged files give Redis's own reason", async () => {
  writeFileSync(join(dir, "appendonly.aof"), "not a log\n");
  await expect(startPrivateRedis(dir)).rejects.toThrow(/^Redis would not start \(.*append only file.*redis\.log\.$/);
});

test("a folder that cannot be made names DATA_DIR", async () => {
  mkdirSync(join(dir, "data"));
  writeFileSync(join(dir, "data", "file"), "");
  await expect(startPrivateRedis(join(dir, "data", "file"))).rejects.toThrow("set DATA_DIR");
});
