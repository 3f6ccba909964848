import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { hostedApp } from "../../src/http/app.ts";
import { openPort } from "../../src/http/port.ts";
import { textOf } from "./club.ts";

/** Serves a club's API on loopback. It restarts the bot, so call it first; close it before the club. */
export async function serveApi(club) {
  const port = await openPort("127.0.0.1", 0);
  club.plan.publicUrl = port.url;
  await club.restart();
  port.serve({ fetch: (request, env) => hostedApp(club.bot.api).fetch(request, env) });
  return port;
}

/** `/agent join`, and the token that it gave. */
export async function joinAgent(person, channel) {
  const { message } = await person.command(channel, "agent join");
  return textOf(message).match(/fog_\w+/)?.[0];
}

/** `call("PUT", "/v1/orders", body)`. A body that is text goes as it is. */
export const jsonClient =
  (url, token) =>
  async (method, path, body, { headers, ...init } = {}) => {
    const response = await fetch(url + path, {
      method,
      headers: { Authorization: `Bearer ${token}`, ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
      ...init,
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: JSON.parse(text) };
  };

/** The SDK's own client. Having listed the tools, it checks every result against its output schema. */
export async function mcpClient(url, token) {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { Authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit }));
  const { tools } = await client.listTools();
  async function use(name, given) {
    const result = await client.callTool({ name, arguments: given });
    if (result.isError) throw new Error(result.content[0].text);
    return result.structuredContent;
  }
  return { tools, use, close: () => client.close() };
}

/** Plays to the end, and gives the last answer. `ordersFor` gets each view in which the seat is not ready. */
export async function playByMcp({ use }, ordersFor = () => []) {
  let now = await use("get_view");
  while (["lobby", "playing"].includes(now.match.phase)) {
    const { turn } = now.match;
    if (now.view && !now.out && !now.ready) {
      const { refused } = await use("submit_orders", { turn, orders: await ordersFor(now.view) });
      if (refused.length > 0) throw new Error(JSON.stringify(refused));
    }
    now = await use("wait", { turn, news: now.news });
  }
  return now;
}
