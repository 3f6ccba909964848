import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { Redis } from "ioredis";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { startBot } from "../../src/bot.ts";
import { BODY_BYTES, CALLS_A_MINUTE, WAITS_AT_ONCE } from "../../src/http/limits.ts";
import { Changes } from "../../src/store/changes.ts";
import { openClub, textOf } from "../support/club.ts";
import { joinAgent, jsonClient, mcpClient, serveApi } from "../support/program.ts";

const club = await openClub();
const port = await serveApi(club);
const watches = vi.spyOn(Changes.prototype, "watch");
afterAll(async () => {
  await port.close();
  await club.close();
});

/** Ann is red, and Ben's program blue. People who never say ready keep the turn open. */
async function scene({ start = true, ...options } = {}) {
  const [ann, ben, ...rest] = club.people("Ann", "Ben", "Cleo", "Dev");
  const channel = await club.lobby([ann], options);
  const token = await joinAgent(ben, channel);
  for (const person of rest) await person.command(channel, "match join");
  if (start) await ann.command(channel, "match start");
  await club.quiet();
  const call = jsonClient(port.url, token);
  const view = async () => (await call("GET", "/v1/view")).body;
  /** Resolves once the server holds the call. */
  async function waiting(query, init) {
    const before = watches.mock.calls.length;
    const answer = call("GET", `/v1/wait?${query}`, undefined, init);
    await vi.waitUntil(() => watches.mock.calls.length > before, { timeout: 10_000, interval: 5 });
    return { answer };
  }
  return { ann, ben, channel, token, call, view, waiting };
}

const said = async (answer) => textOf((await answer).message);

test("a token is shown privately with the address, and is in no record, log or post", async () => {
  const { ben, channel } = await scene();
  const { message } = await ben.command(channel, "agent join");
  const secret = textOf(message)
    .match(/fog_\w+/)[0]
    .slice(-64);
  expect(message.flags & 64).toBe(64);
  expect(textOf(message)).toContain(`${port.url}/mcp`);
  expect(JSON.stringify([await club.record(channel), club.logs, club.posts(channel)])).not.toContain(secret);
});

test("a host's seat becomes their program's in the lobby, and nobody's does later", async () => {
  const { ann, channel } = await scene({ start: false });
  expect(await said(ann.command(channel, "agent revoke"))).toContain("has no token");
  const { body } = await jsonClient(port.url, await joinAgent(ann, channel))("GET", "/v1/view");
  expect(body.seat).toBe("red");
  expect(body.match.players.map(({ kind }) => kind)).toEqual(["program", "program", "person", "person"]);
  const running = await scene();
  expect(await said(running.ann.command(running.channel, "agent join"))).toContain("only in the lobby");
});

test.each(["agent revoke", "agent join", "match leave"])("/%s kills a token, and its open wait", async (command) => {
  const { ben, channel, call, waiting } = await scene({ start: false });
  const { answer } = await waiting("turn=0");
  await ben.command(channel, command);
  expect(await answer).toMatchObject({ status: 401, body: { code: "bad_token" } });
  expect((await call("GET", "/v1/view")).status).toBe(401);
  expect((await jsonClient(port.url, await joinAgent(ben, channel))("GET", "/v1/view")).body.seat).toBe("blue");
});

test("every token that opens no seat gets the same answer, one moved to another match included", async () => {
  const [{ token }, other] = [await scene(), await scene()];
  const [moved, nowhere] = [other.token.slice(0, 17), `fog_${"0".repeat(12)}_`].map((id) => id + token.slice(17));
  const { tokenHash } = (await club.record(other.channel)).seats[1].person.program;
  const answers = new Set();
  for (const wrong of ["", "undefined", token.slice(0, -1), moved, nowhere, other.token.slice(0, 17) + tokenHash]) {
    const call = jsonClient(port.url, wrong);
    for (const { status, text } of [await call("GET", "/v1/view"), await call("POST", "/mcp", {})]) {
      answers.add(`${status} ${text}`);
    }
  }
  expect([...answers]).toEqual([expect.stringMatching(/^401 .*\/agent join/)]);
});

test("orders replace the draft, and any refusal has its reason and withholds ready", async () => {
  const { call, view } = await scene();
  const { regions } = (await view()).view;
  const [home, abroad] = ["blue", "red"].map((colour) => regions.find(({ owner }) => owner === colour).name);
  const submit = async (orders, more) => (await call("PUT", "/v1/orders", { turn: 1, orders, ...more })).body;
  expect(await submit([`spy ${abroad}`])).toEqual({ turn: 1, ready: true, refused: [] });
  expect(await submit(["dance"])).toMatchObject({ ready: false, refused: [{ order: "dance" }] });
  expect(await submit([`develop ${home}`, `deploy 1 ${abroad}`])).toMatchObject({
    ready: false,
    refused: [{ order: `deploy 1 ${abroad}`, reason: expect.stringContaining(abroad) }],
  });
  expect((await view()).view.draft.map(({ willNotRun }) => Boolean(willNotRun))).toEqual([false, true]);
  await submit([], { ready: false });
  expect(await view()).toMatchObject({ ready: false, view: { draft: [] } });
});

test("a bad request gets JSON with its cause, and changes nothing", async () => {
  const { channel, call } = await scene();
  const before = await club.record(channel);
  const huge = JSON.stringify({ turn: 1, orders: ["x".repeat(BODY_BYTES)] });
  const cases = [
    [409, /for turn 2, and it is turn 1/, "PUT", "/v1/orders", { turn: 2, orders: [] }],
    [409, /for turn 0/, "POST", "/v1/letters", { turn: 0, to: "red", text: "Hello" }],
    [409, /You are blue/, "POST", "/v1/letters", { to: "blue", text: "Hello" }],
    [400, /^turn:/, "PUT", "/v1/orders", { orders: [] }],
    [400, /"seat"/, "PUT", "/v1/orders", { turn: 1, orders: [], seat: "red" }],
    [400, /must be JSON/, "PUT", "/v1/orders", "{turn: 1"],
    [400, /^turn:/, "GET", "/v1/wait?turn=soon"],
    [400, /^seconds:.*50/, "GET", "/v1/wait?turn=1&seconds=3600"],
    [400, /one of red, blue/, "POST", "/v1/letters", { to: "purple", text: "Hello" }],
    [400, /^enclosure/, "POST", "/v1/letters", { to: "red", enclosure: { type: "gift" } }],
    [400, /batch/, "POST", "/mcp", []],
    [413, /bytes at most/, "PUT", "/v1/orders", huge],
    [413, /bytes at most/, "POST", "/mcp", "", { body: new Blob([huge]).stream(), duplex: "half" }],
    [403, /Other sites/, "POST", "/mcp", {}, { headers: { Origin: "http://elsewhere.example" } }],
    [405, /takes PUT/, "POST", "/v1/orders", {}],
    [405, /takes POST/, "GET", "/mcp"],
    [404, /openapi/, "GET", "/v1/seats/red"],
    [404, /openapi/, "GET", "/"],
  ];
  for (const [status, reason, ...request] of cases) {
    expect(await call(...request), String(reason)).toMatchObject({
      status,
      body: { reason: expect.stringMatching(reason) },
    });
  }
  expect(await club.record(channel)).toEqual(before);
});

test("a wait's seconds may have an exponent, as Python writes a small fraction", async () => {
  const { call } = await scene();
  expect((await call("GET", "/v1/wait?turn=1&seconds=1e-05")).body.event).toBe("timeout");
  expect((await call("GET", "/v1/wait?turn=1&seconds=1e999")).status).toBe(400);
});

test("a body sent in chunks is read like any other", async () => {
  const { call } = await scene();
  const body = new Blob([JSON.stringify({ turn: 1, orders: [] })]).stream();
  expect((await call("PUT", "/v1/orders", "", { body, duplex: "half" })).body.ready).toBe(true);
});

test("a wait ends at the start, a letter, an offer and the next turn, whichever process commits", async () => {
  const { ann, channel, call, view, waiting } = await scene({ start: false });
  const elsewhere = await startBot({ ...club.plan, role: "worker", publicUrl: undefined });
  onTestFinished(elsewhere.stop);
  const { id } = await club.record(channel);
  async function after(turn, event) {
    const { answer } = await waiting(`turn=${turn}`);
    await elsewhere.service.apply(id, { by: ann.id, ...event });
    return (await answer).body;
  }
  const started = await after(0, { type: "start" });
  expect(started).toMatchObject({ event: "turn", match: { turn: 1 } });
  expect((await call("GET", "/v1/wait?turn=1&seconds=0")).body.event).toBe("timeout");
  expect((await after(1, { type: "send", to: "blue", text: "Hello" })).event).toBe("news");
  expect((await call("GET", `/v1/wait?turn=1&news=${started.news}`)).body.event).toBe("news");
  expect((await call("GET", "/v1/letters")).body.letters).toMatchObject([{ from: "red", text: "Hello" }]);

  const offered = await after(1, { type: "act", action: { type: "add", text: "trade blue 2 gold for 1 iron" } });
  await call("PUT", "/v1/orders", { turn: 1, orders: [offered.view.offers[0].acceptWith] });
  expect((await view()).view.offers).toMatchObject([{ status: "accepted", youGet: { gold: 2 } }]);
  const { answer } = await waiting("turn=1");
  await club.pass(24 * 3600_000);
  const { event, view: next } = (await answer).body;
  expect(event).toBe("turn");
  expect(next.lastTurn.events).toContainEqual({ type: "traded", order: "trade red 1 iron for 2 gold" });
});

test("a proposal is accepted by a letter, and the view then has the pact", async () => {
  const { ann, channel, call, view } = await scene();
  const { id } = await club.record(channel);
  const enclosure = { type: "peace", turns: 3 };
  await club.bot.service.apply(id, { type: "send", by: ann.id, to: "blue", text: "", enclosure });
  const [{ acceptWith }] = (await view()).view.proposals;
  expect((await call("POST", "/v1/letters", acceptWith)).status).toBe(200);
  expect((await view()).view).toMatchObject({ proposals: [], pacts: [{ with: "red", firstTurn: 1, finalTurn: 3 }] });
});

test("a wait hears of a commit that was made while its subscription was down", async () => {
  const { ann, channel, waiting } = await scene();
  const { answer } = await waiting("turn=1&seconds=50");
  const redis = new Redis(club.redis.url);
  onTestFinished(() => redis.disconnect());
  const { id } = await club.record(channel);
  expect(await redis.client("KILL", "TYPE", "pubsub")).toBe(1);
  await club.bot.service.apply(id, { type: "send", by: ann.id, to: "blue", text: "Hello" });
  expect((await answer).body.event).toBe("news");
});

test("waits are limited in number, and one that hangs up frees its place", async () => {
  const { call, waiting } = await scene();
  const caller = new AbortController();
  for (let count = 0; count < WAITS_AT_ONCE; count++) {
    (await waiting("turn=1&seconds=50", { signal: caller.signal })).answer.catch(() => {});
  }
  const another = async () => (await call("GET", "/v1/wait?turn=0")).status;
  expect(await another()).toBe(429);
  caller.abort();
  await expect.poll(another, { timeout: 10_000 }).toBe(200);
});

test("a token past its rate is told when to come back, and no other token is held up", async () => {
  const [{ call }, other] = [await scene({ start: false }), await scene({ start: false })];
  for (let count = 0; count < CALLS_A_MINUTE; count++) expect((await call("GET", "/v1/view")).status).toBe(200);
  for (const { status, headers } of [await call("GET", "/v1/view"), await call("POST", "/mcp", {})]) {
    expect(status).toBe(429);
    expect(Number(headers.get("Retry-After"))).toSatisfy((seconds) => seconds >= 1 && seconds <= 60);
  }
  expect((await other.call("GET", "/v1/view")).status).toBe(200);
});

test("the OpenAPI description and the MCP tools list the same operations, and answers fit it", async () => {
  const { token, call } = await scene();
  const { paths } = await (await fetch(`${port.url}/openapi.json`)).json();
  const mcp = await mcpClient(port.url, token);
  onTestFinished(mcp.close);
  const given = { submit_orders: { turn: 1, orders: ["dance"] }, send_letter: { to: "red", text: "Hello" } };
  const names = [];
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { operationId, responses }] of Object.entries(methods)) {
      const query = operationId === "wait" ? "?turn=0" : "";
      const { body } = await call(method.toUpperCase(), path + query, given[operationId]);
      const fits = new Ajv2020({ validateFormats: false }).compile(responses[200].content["application/json"].schema);
      expect(fits(body), operationId).toBe(true);
      expect(await mcp.use(operationId, query ? { turn: 0 } : given[operationId])).toEqual(body);
      names.push(operationId);
    }
  }
  expect(mcp.tools.map(({ name }) => name)).toEqual(names);
  await expect(mcp.use("submit_orders", { turn: 7, orders: [] })).rejects.toThrow(/stale_turn/);
});

// A tuple would fail this: the two dialects spell it differently, and the SDK's own client reads only draft-07.
test("each MCP tool's schemas name no dialect, and are sound in both 2020-12 and draft-07", async () => {
  const mcp = await mcpClient(port.url, (await scene()).token);
  onTestFinished(mcp.close);
  expect(JSON.stringify(mcp.tools)).not.toContain("$schema");
  for (const { description, annotations, inputSchema, outputSchema } of mcp.tools) {
    expect([description, annotations.readOnlyHint]).toEqual([expect.any(String), expect.any(Boolean)]);
    for (const Validator of [Ajv2020, Ajv]) {
      for (const schema of [inputSchema, outputSchema])
        new Validator({ strict: true, validateFormats: false }).compile(schema);
    }
  }
  await expect(mcp.use("submit_orders", { turn: "one" })).rejects.toThrow(/turn/);
});

test("a program writes to several or to its team, and sees who else got a letter", async () => {
  const { ann, channel, token, call } = await scene({ teams: "2v2" });
  const send = async (more) => (await call("POST", "/v1/letters", { text: "Hello", ...more })).body;
  const mcp = await mcpClient(port.url, token);
  onTestFinished(mcp.close);
  const both = { to: "red", alsoTo: ["green"], turn: 1 };
  expect(await send({ to: ["Green", "red", "blue"], occupants: { red: 0 } })).toEqual(both);
  expect(await send({ to: "red, green" })).toEqual(both);
  expect(await mcp.use("send_letter", { to: ["red", "green"], text: "Hello" })).toEqual(both);
  expect(await send({ to: "team" })).toEqual({ to: "yellow", turn: 1 });
  for (const [more, cause] of [
    [{ to: ["red", "purple"] }, "must be one of"],
    [{ to: [] }, "malformed"],
    [{ to: ["red", "everyone"] }, "public proclamation"],
    [{ to: ["red", "green"], occupant: 0 }, "give occupants"],
    [{ to: ["red", "green"], occupants: { green: 1 } }, "changed hands"],
    [{ to: ["red", "green"], enclosure: { type: "peace", turns: 3 } }, "one reader"],
  ])
    expect(JSON.stringify(await send(more))).toContain(cause);
  await ann.command(channel, "send", { to: "yellow and blue", text: "Both of you" });
  const { letters } = (await call("GET", "/v1/letters")).body;
  expect(letters.map(({ from, to, alsoTo }) => [from, to, alsoTo])).toEqual([
    ...Array(3).fill(["blue", "red", ["green"]]),
    ["blue", "yellow", undefined],
    ["red", "blue", ["yellow"]],
  ]);
  const alone = await (await scene()).call("POST", "/v1/letters", { to: "team", text: "Hello" });
  expect(JSON.stringify(alone.body)).toContain("has no teams");
});
