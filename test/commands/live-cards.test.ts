import { afterAll, expect, test } from "vitest";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { joinAgent, mcpClient, playByMcp, serveApi } from "../support/program.ts";

// With Discord's own limits.
const club = await openClub({ limits: {} });
const api = await serveApi(club);
afterAll(async () => {
  await api.close();
  await club.close();
});

const cards = (person) => club.posts(person.dm).filter((message) => /Stage \d/i.test(textOf(message)));
async function vote(person) {
  const card = cards(person).at(-1);
  const label = labelsOf(card).find((text) => text.includes("Hold"));
  await person.press(card, label);
}

test("forty people have one card each, edited stage by stage, and Discord never says 429", async () => {
  const people = club.people(...Array.from({ length: 40 }, (_, index) => `P${index}`));
  const channel = club.channel();
  await people[0].command(channel, "match new", { game: "conquest", turn: "5m" });
  await Promise.all(people.slice(1).map((person) => person.command(channel, "match join")));
  await people[0].command(channel, "match start");
  await club.quiet();
  const first = people.map((person) => cards(person).map(({ id }) => id));
  await Promise.all(people.map(vote));
  await club.quiet();
  expect(people.map((person) => cards(person).map(({ id }) => id))).toEqual(first);
  for (const person of people) expect(cards(person).map(textOf)).toEqual([expect.stringMatching(/Stage 2/i)]);
  expect(club.discord.requests.filter(({ status }) => status === 429)).toEqual([]);
});

test("the card of a stage over five minutes is replaced, so that it notifies", async () => {
  const [ann] = club.people("Ann");
  await club.match([ann], { game: "conquest", turn: "6m", bots: "dumb" });
  const [before] = cards(ann);
  await vote(ann);
  await club.quiet();
  expect(cards(ann).map(textOf)).toEqual([expect.stringMatching(/Stage 2/i)]);
  expect(cards(ann)[0].id).not.toBe(before.id);
});

test("an outside agent plays The Conquest through the same tools", async () => {
  const [ann] = club.people("Ann");
  const channel = await club.lobby([ann], { game: "conquest", bots: "dumb", stages: 3 });
  const client = await mcpClient(api.url, await joinAgent(ann, channel));
  await ann.command(channel, "match start");
  expect((await client.use("get_rules")).rules).toContain("EVENODD");
  await expect(client.use("submit_orders", { turn: 1, orders: ["flee"] })).rejects.toThrow("attack");
  await expect(client.use("send_letter", { to: "moon1", text: "Hi" })).rejects.toThrow("without letters");
  const { match, view } = await playByMcp(client, ({ here }) => [here.friends > here.enemies ? "attack" : "hold"]);
  await client.close();
  expect([match.phase, view.ending.rules.length]).toEqual(["finished", 4]);
});
