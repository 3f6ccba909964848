import { REST, Routes } from "discord.js";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { checkDiscord } from "../../src/discord/transport/check.ts";
import { patiently } from "../../src/discord/transport/logins.ts";
import { registerCommands } from "../../src/discord/transport/register.ts";
import { forgettingFarLimits, restOptions } from "../../src/discord/transport/rest.ts";
import { createLog } from "../../src/log.ts";
import { startStandIn } from "../../src/playground/stand-in/stand-in.ts";
import { HOUR, SECOND } from "../../src/time/units.ts";

const discord = await startStandIn({ limits: { global: false, channel: { count: 1, perMs: 200 } } });
afterAll(() => discord.close());
const mends = [];
afterEach(() => {
  vi.restoreAllMocks();
  for (const mend of mends.splice(0)) mend();
});
const refuseAll = (fault) => mends[mends.push(discord.intercept(() => fault)) - 1];

function client() {
  const logs = [];
  const log = createLog("info", { write: (line) => logs.push(JSON.parse(line)) });
  const options = restOptions(discord.apiUrl, { spend: (_, request) => request() }, undefined, log);
  const rest = forgettingFarLimits(new REST(options)).setToken(discord.token);
  let elapsed = 0;
  /** Tries ten times a second, and gives the seconds at which a request reached Discord. */
  async function pester(seconds) {
    vi.spyOn(performance, "now").mockImplementation(() => elapsed);
    const reached = [];
    for (const end = elapsed + seconds * SECOND; elapsed < end; elapsed += 100) {
      const before = discord.requests.length;
      await rest.get(Routes.user()).catch((error) => expect(error.name).toBe("Banned"));
      if (discord.requests.length > before) reached.push(elapsed / SECOND);
    }
    return reached;
  }
  return { rest, logs, pester };
}

test("a ban with no Retry-After is tried ever more rarely, down to once a minute, and its end is noticed", async () => {
  const { logs, pester } = client();
  const mend = refuseAll({ status: 429, ban: true });
  expect(await pester(140)).toEqual([0, 5, 15, 35, 75, 135]);
  mend();
  expect(await pester(55.3)).toEqual([195, 195.1, 195.2]);
  expect([logs[0].msg, logs.at(-1).msg]).toEqual([expect.stringContaining("banned"), "Discord's ban is over"]);
});

test("a ban's Retry-After is obeyed, and logged at once", async () => {
  const { logs, pester } = client();
  refuseAll({ status: 429, ban: true, retryAfter: 3600 });
  expect(await pester(120)).toEqual([0]);
  expect(logs).toMatchObject([{ level: 50, waitSeconds: 3600 }]);
});

test.each([
  { status: 429, ban: true, retryAfter: 3600 },
  { status: 429, retryAfter: 5 },
])("a start that waits for %j gives up when it is stopped", async (fault) => {
  const { rest } = client();
  refuseAll(fault);
  const stopping = new AbortController();
  const before = discord.requests.length;
  const starting = patiently(() => rest.get(Routes.gatewayBot()), stopping.signal);
  await discord.until(() => discord.requests.length > before);
  stopping.abort();
  await expect(starting).rejects.toMatchObject({ name: "AbortError" });
});

test("the doctor names a ban, and a refused registration is not blamed on the network", async () => {
  const mend = refuseAll({ status: 429, ban: true, retryAfter: 3600 });
  expect(await checkDiscord(discord.token, discord.apiUrl)).toMatchObject([
    { text: expect.stringMatching(/banned.*1 hour/) },
  ]);
  mend();
  refuseAll({ status: 400, code: 30034 });
  await expect(registerCommands(client().rest, "1", { commands: [], groups: {} })).rejects.toThrow(
    /register the slash commands.*30034.*tomorrow/,
  );
});

test("a channel's limit does not last two hours because the clock was set back", async () => {
  const { rest } = client();
  const { id } = discord.addChannel("room");
  const post = () => rest.post(Routes.channelMessages(id), { body: { content: "Hello" } });
  await post();
  await post();
  const now = Date.now.bind(Date);
  vi.spyOn(Date, "now").mockImplementation(() => now() - 2 * HOUR);
  await expect(post()).rejects.toMatchObject({ name: expect.stringContaining("RateLimitError") });
  await post();
  expect(discord.messages({ id })).toHaveLength(3);
});
