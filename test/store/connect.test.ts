import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createServer } from "node:tls";
import { expect, onTestFinished, test, vi } from "vitest";
import { Complaint } from "../../src/complaint.ts";
import { connectRedis, patientRedis } from "../../src/store/connect.ts";
import { startPrivateRedis } from "../../src/store/private-redis.ts";
import { startTestRedis } from "../support/redis.ts";

test("a missing or wrong password, or a stopped server, gives a sentence without the password", async () => {
  const { url, stop } = await startTestRedis();
  const admin = await connectRedis(url);
  await admin.config("SET", "requirepass", "right");
  await expect(connectRedis(url)).rejects.toThrow(`Redis at ${url} needs a password: put it in REDIS_URL.`);
  await expect(connectRedis(`${url}?password=hunter2`)).rejects.toEqual(
    new Complaint(`Redis at ${url} refused the password: check REDIS_URL.`),
  );
  await admin.config("SET", "requirepass", "");
  admin.disconnect();
  await expect(connectRedis(`${url}?db=99`)).rejects.toThrow("no such database");
  await stop();
  await expect(connectRedis(`${url}?password=hunter2`)).rejects.toEqual(
    new Complaint(`Cannot reach Redis at ${url} (ENOENT): start it, or check REDIS_URL.`),
  );
});

test("through an outage, a command fails and is never sent later, while a worker's waits", async () => {
  const dir = mkdtempSync(join(tmpdir(), "fogbound-test-"));
  let server = await startPrivateRedis(dir);
  const redis = await connectRedis(server.url);
  const patient = patientRedis(server.url);
  onTestFinished(async () => {
    redis.disconnect();
    patient.disconnect();
    await server.stop();
    rmSync(dir, { recursive: true });
  });

  await redis.client("PAUSE", 60_000, "WRITE");
  const unanswered = expect(redis.set("unanswered", "1")).rejects.toThrow();
  await server.stop();
  await unanswered;
  await expect(redis.set("offline", "1")).rejects.toThrow();
  const waiting = patient.set("patient", "1");

  server = await startPrivateRedis(dir);
  await waiting;
  await vi.waitFor(() => redis.ping(), 30_000);
  expect(await redis.keys("*")).toEqual(["patient"]);
});

test.each([
  ["localhost", ["localhost"]],
  ["127.0.0.1", []],
])("rediss://%s names %j in its TLS greeting, on a command's connection and on a worker's", async (host, expected) => {
  const names = [];
  // The name comes before the certificate, so the server needs none.
  const server = createServer({
    SNICallback(name, carryOn) {
      names.push(name);
      carryOn(null);
    },
  });
  await once(server.listen(0, host), "listening");
  onTestFinished(() => server.close());
  const url = `rediss://:secret@${host}:${server.address().port}`;

  await Promise.all([once(server, "tlsClientError"), expect(connectRedis(url)).rejects.toThrow("Cannot reach")]);
  expect(names.splice(0)).toEqual(expected);
  const patient = patientRedis(url);
  await once(server, "tlsClientError");
  patient.disconnect();
  expect(names).toEqual(expected);
});
