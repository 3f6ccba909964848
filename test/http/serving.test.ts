import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { registry } from "../../commands/registry.ts";
import { createLog } from "../../src/log.ts";
import { startPlayground } from "../../src/playground/playground.ts";
import { startStandIn } from "../../src/playground/stand-in/stand-in.ts";
import { readSettings } from "../../src/settings.ts";
import { runFogbound } from "../support/process.ts";
import { joinAgent, jsonClient, mcpClient } from "../support/program.ts";

const folder = mkdtempSync(join(tmpdir(), "fogbound-api-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function tokenOn(discord) {
  const [host, channel] = [discord.addPerson("Host"), discord.addChannel("agents")];
  await host.command(channel, "match new");
  return joinAgent(host, channel);
}

test("the playground serves the API on its own port", async () => {
  const { url, discord, stop } = await startPlayground({
    registry,
    dataDir: folder,
    port: 0,
    log: createLog("silent"),
  });
  onTestFinished(stop);
  const mcp = await mcpClient(url, await tokenOn(discord));
  expect((await mcp.use("get_view")).seat).toBe("red");
  await mcp.close();
});

test("`start` serves the API, and an open wait does not hold up its stop", async () => {
  const discord = await startStandIn({ openApi: process.env.DISCORD_OPENAPI });
  onTestFinished(discord.close);
  const env = { DISCORD_API_URL: discord.apiUrl, DISCORD_TOKEN: discord.token, HTTP_PORT: "0" };
  const bot = runFogbound(["start"], env, folder);
  onTestFinished(() => bot.kill("SIGTERM"));
  const [, url] = await bot.prints(/connect at (\S+)\n/);
  const call = jsonClient(url, await tokenOn(discord));
  const waiting = call("GET", "/v1/wait?turn=0&seconds=50").catch(() => "hung up");
  expect((await call("GET", "/v1/view")).body.seat).toBe("red");
  expect(await bot.kill("SIGTERM")).toMatchObject({ code: 0, stderr: "" });
  expect(await waiting).toBe("hung up");
});

test("PUBLIC_URL is a web address that is safe to show", () => {
  expect(readSettings({ PUBLIC_URL: " https://fog.example/bot/ " }).publicUrl).toBe("https://fog.example/bot");
  for (const PUBLIC_URL of ["fog.example", "https://me:secret@fog.example"]) {
    expect(() => readSettings({ PUBLIC_URL })).toThrow(/^PUBLIC_URL/);
  }
});
