import { afterAll, expect, test } from "vitest";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { draftOf, said, saidAfter } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

async function table(options) {
  const people = club.people("Ann", "Ben", "Cyrus");
  const channel = await club.match(people, { bots: "scripted", ...options });
  const write = async (text, to = "blue", by = people[0]) => {
    await club.pass(10_000);
    return (await by.command(channel, "send", { to, text })).message;
  };
  const view = async (person = people[0]) => (await club.snapshot(channel, person)).view;
  return { people, channel, write, view };
}

test("a plain offer becomes a proposal only when its writer presses, even after a restart, and a plain yes likewise", async () => {
  const { people, channel, write, view } = await table();
  const [ann, ben] = people;
  const receipt = await write("peace for 5? and lets hit cyrus");
  expect(textOf(receipt)).toContain("only words");
  expect(labelsOf(receipt)).toEqual(["Propose peace for 5 turns", expect.stringMatching(/joint attack on .*Green/)]);
  await club.restart();
  expect((await view(ben)).proposals ?? []).toEqual([]);
  expect(labelsOf(club.last(ben.dm))).toEqual(["Reply", "Mute"]);

  expect(await saidAfter(club, ann, receipt, "Propose peace for 5 turns")).toMatch(/Sent to .*Blue: peace for 5 turns/);
  expect((await view(ben)).proposals).toMatchObject([{ from: "red", terms: { type: "peace", turns: 5 } }]);
  expect(labelsOf(await write("come on, peace for 5"))).toEqual([]);

  const yes = await write("ok deal", "red", ben);
  expect((await view()).pacts ?? []).toEqual([]);
  expect(await saidAfter(club, ben, yes, "Accept peace for 5 turns")).toContain("You accepted");
  expect((await view()).pacts).toHaveLength(1);

  const trade = await write("my 2 gold for your 1 iron");
  expect(await draftOf(club, channel, ann)).toEqual([]);
  await saidAfter(club, ann, trade, "Offer 2 gold for 1 iron");
  expect(await draftOf(club, channel, ann)).toEqual(["trade blue 2 gold for 1 iron"]);
  expect(labelsOf(await write("or 3 gold for 2 iron"))).toEqual(["Replace your trade with 3 gold for 2 iron"]);

  const late = await write("pay me 3 gold");
  await club.allReady(channel, people);
  expect(await said(ann.press(late, "Send a demand for 3 gold"))).toMatch(/turn 1/i);
  expect((await view(ben)).proposals ?? []).toEqual([]);
});

test("what a letter leaves open is asked, and what cannot be proposed gets no button", async () => {
  const { people, write, view } = await table();
  const [ann] = people;
  const region = (await view()).board[3].name;
  const menuAfter = async (text, label) => (await ann.press(await write(text), label)).message;
  expect(textOf(await menuAfter("peace for 30 turns", "Propose peace…"))).toContain("for how long?");
  expect(textOf(await menuAfter("selling 2 gold", "Offer 2 gold…"))).toContain("What do you ask for 2 gold?");
  await ann.press(await menuAfter(`stay out of ${region}`, `Propose keeping out of ${region}…`), "3 turns");
  expect((await view()).proposals).toMatchObject([{ terms: { type: "keep-out", region, turns: 3 } }]);
  expect(labelsOf(await write("send me 2 food"))).toEqual(["Offer nothing for 2 food"]);

  for (const [text, to] of [
    ["share maps?", "blue"],
    ["lets hit purple", "blue"],
    ["90 gold for 1 iron", "blue"],
    ["deal", "blue"],
    ["peace for 5?", "yellow"],
    ["peace for 5?", "blue, green"],
    ["peace for 5?", "everyone"],
  ]) {
    const receipt = await write(text, to);
    expect([text, labelsOf(receipt), textOf(receipt)]).toEqual([
      text,
      [],
      expect.stringMatching(/Sent to|proclamation/),
    ]);
  }
});
