import { afterAll, expect, test } from "vitest";
import { streamFor } from "../../src/games/random.ts";
import { hashOf, newToken } from "../../src/service/tokens.ts";
import { personAt, playedMatch, secretDoings, withOtherSecrets } from "../secrecy/twins.ts";
import { openClub } from "../support/club.ts";
import { jsonClient, serveApi } from "../support/program.ts";

const club = await openClub();
const port = await serveApi(club);
afterAll(async () => {
  await port.close();
  await club.close();
});

const OTHERS = ["blue", "green", "yellow"];
let twins = 0;

/** Stores the match under an id of its own, lets the others act, and gives every byte that red's token can get. */
async function toldToRed(base, state, doings) {
  const id = String(++twins).padStart(12, "0");
  const token = newToken(id);
  const match = structuredClone({ ...base, id, channelId: id, state });
  for (const { person } of match.seats) person.program = { tokenHash: hashOf(newToken(id)) };
  match.seats[0].person.program = { tokenHash: hashOf(token) };
  await club.bot.store.matches.commit({ before: { match, revision: 0 }, match, effects: [], now: club.now() });
  for (const event of doings) await club.bot.service.apply(id, event);
  await club.bot.service.apply(id, { type: "send", by: personAt("blue").id, to: "red", text: "For red" });

  const { turn } = match;
  const call = jsonClient(port.url, token);
  const probes = state.board.flatMap(({ name, neighbours }) => [
    `develop ${name}`,
    `deploy 1 ${name}`,
    `move 2 ${name} to ${state.board[neighbours[0]].name}`,
  ]);
  const tool = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "get_view" } };
  const headers = { Accept: "application/json, text/event-stream", "Content-Type": "application/json" };
  const told = [];
  for (const request of [
    ["GET", "/v1/rules"],
    ["GET", "/v1/view"],
    ["GET", `/v1/wait?turn=${turn}&seconds=0`],
    ["PUT", "/v1/orders", { turn, orders: [...probes, "trade blue nothing for 9 gold"] }],
    ["POST", "/v1/letters", { to: "green", text: "Hello" }],
    ["GET", "/v1/letters?since=0"],
    ["POST", "/mcp", tool, { headers }],
  ]) {
    const { status, text } = await call(...request);
    expect(status).toBe(200);
    told.push(text);
  }
  return told;
}

test.each([
  ["standard", "live"],
  ["deep", "turn"],
])("under %s fog and %s press, what a seat may not see changes no byte of its token's answers", async (fog, press) => {
  // Far enough ahead that no run of this test sees the deadline pass.
  const base = { ...playedMatch({ seed: "twins", fog, press, turns: 4 }), deadline: club.now() + 3600_000 };
  const random = streamFor("twins", fog);
  const plain = await toldToRed(base, base.state, []);
  const hidden = withOtherSecrets(base.state, "red", random);
  for (const side of [1, 2, 3]) hidden.position.halfGold[side] += 40;
  expect(await toldToRed(base, hidden, secretDoings(hidden, OTHERS, random))).toEqual(plain);
  expect(plain.join().includes("For red")).toBe(press === "live");

  hidden.position.halfGold[0]++;
  expect(await toldToRed(base, hidden, [])).not.toEqual(plain);
});
