import { afterAll, expect, test } from "vitest";
import { openClub, textOf } from "../support/club.ts";
import { someRegion, startModel } from "../support/model.ts";
import { joinAgent, mcpClient, playByMcp, serveApi } from "../support/program.ts";

const model = await startModel();
const club = await openClub();
club.plan.llm = model.settings;
const api = await serveApi(club);
afterAll(async () => {
  await api.close();
  await club.close();
  model.close();
});

const spyWhenRich = ({ you, regions }) => (you.gold >= 3 ? [`spy ${regions[0].name}`] : []);

test("a person, a built-in player, a language model and an outside agent finish one match", async () => {
  model.answer = ({ view }) => ({ orders: view.you.gold >= 3 ? [`spy ${someRegion(view)}`] : [], reason: "I watch." });
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.lobby([ann], { bots: "easy" });
  const client = await mcpClient(api.url, await joinAgent(ben, channel));
  await ann.command(channel, "match model", { model: "tiny" });
  await ann.command(channel, "match start");
  await ann.command(channel, "send", { to: "everyone", text: "Hear me" });
  const playing = playByMcp(client, spyWhenRich);

  for (;;) {
    const snapshot = await club.snapshot(channel, ann);
    if (snapshot.match.phase !== "playing" || snapshot.out) break;
    const { message } = await ann.command(channel, "orders");
    if (!snapshot.ready) await ann.press(message, "Suggest").then(({ message }) => ann.press(message, "Ready"));
    await club.quiet();
  }
  const { match } = await playing;
  await client.close();
  await club.quiet();

  expect(match.phase).toBe("finished");
  expect(match.players.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    "person Ann",
    "program Ben",
    "computer easy",
    "computer llm",
  ]);
  expect(club.posts(channel).map(textOf).join()).toContain("is over");
  const turns = (await club.bot.store.matches.history((await club.record(channel)).id)).filter(({ orders }) => orders);
  for (const seat of ["red", "blue", "green", "yellow"]) expect(turns[0].orders[seat]).not.toEqual([]);
  expect(turns.filter(({ remarks }) => remarks.yellow?.fallback)).toEqual([]);
  expect(model.requests.find(({ view }) => view.turn === 2).proclamations).toEqual([{ from: "red", text: "Hear me" }]);
});

test("an exhibition can seat a language model, and quotes its reason and its letter", async () => {
  model.answer = () => ({ orders: [], letters: [{ to: "blue", text: "# Trust me" }], reason: "*I* wait." });
  const [ann] = club.people("Ann");
  const channel = club.channel();
  await ann.command(channel, "match watch", { model: "big-one", bots: "scripted" });
  await club.quiet();
  expect(textOf(club.last(channel))).toContain("Red (big-one)");
  expect(model.requests.at(-1).model).toBe("big-one");
  await club.pass(30_000);
  const story = textOf((await ann.press(club.last(channel), "Full story")).message);
  expect(story).toContain("Red (big-one)**\n> 💭 \\*I\\* wait.");
  expect(story).toMatch(/Red to 🔷 Blue:\n> \\# Trust me\n-# Meanwhile 🔺 Red attacked nobody/);
});
