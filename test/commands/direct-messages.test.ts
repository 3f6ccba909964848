import { afterAll, expect, test } from "vitest";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { draftOf, ground, said } from "./scene.ts";

const club = await openClub({ pictures: true });
afterAll(() => club.close());

async function twoMatches() {
  const [ann, ben, cat] = club.people("Ann", "Ben", "Cat");
  const channels = [await club.match([ann, ben]), await club.match([ann, cat])];
  const names = await Promise.all(channels.map(async (channel) => (await club.record(channel)).name));
  const buttons = (message) => message.components[0].components.map((button) => button.custom_id);
  return { ann, ben, cat, channels, names, buttons };
}

test("in a DM, suggestions span the matches, labelled, and their values carry the match", async () => {
  const { ann, channels, names } = await twoMatches();
  const choices = await ann.suggest(ann.dm, "spy", { region: "" }, "region");
  expect(choices.slice(0, 2).map(({ name }) => name.split(" · ").at(-1))).toEqual(names);
  await said(ann.command(ann.dm, "spy", { region: choices[1].value }));
  expect(await draftOf(club, channels[0], ann)).toEqual([]);
  expect(await draftOf(club, channels[1], ann)).toHaveLength(1);
  const mixed = { from: choices[0].value, to: choices[1].value, troops: 1 };
  expect(await said(ann.command(ann.dm, "move", mixed))).toContain("different matches");
});

test("text that fits several matches is kept through a restart, and sent once to the one chosen", async () => {
  const { ann, ben, cat, names, buttons } = await twoMatches();
  const question = structuredClone((await ann.command(ann.dm, "send", { to: "blue", text: "Peace · now?" })).message);
  expect(labelsOf(question)).toEqual(names);
  await club.restart();
  const [first, second] = buttons(question);
  expect(await said(ann.press(question, second))).toContain("Sent to");
  expect(await said(ann.press(question, first))).toContain("answered already");
  await club.quiet();
  expect(textOf(club.last(cat.dm))).toContain("> Peace · now?");
  expect(textOf(club.last(ben.dm))).not.toContain("Peace");
});

test("kept text that the chosen match refuses is handed back", async () => {
  const { ann, ben, channels, buttons } = await twoMatches();
  const { message } = await ann.command(ann.dm, "send", { to: "blue", text: "A long letter" });
  await club.allReady(channels[0], [ann, ben]);
  expect(await said(ann.press(message, buttons(message)[0]))).toMatch(/for turn 1[\s\S]*A long letter/);
});

test("/match list says which matches wait, and /match status how many are ready", async () => {
  const { ann, channels, buttons } = await twoMatches();
  await club.lobby([ann]);
  const { message } = await ann.command(ann.dm, "ready");
  expect(labelsOf(message)).toHaveLength(2);
  await ann.press(message, buttons(message)[0]);
  expect(await said(ann.command(ann.dm, "match list"))).toMatch(/waiting for you.*\n.*you are ready\n.*in the lobby/);
  expect(await said(ann.command(channels[0], "match status"))).toContain("3 of 4 are ready");
});

test("with DMs closed a whole turn is played from the channel, and only that person is mentioned", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  ben.dmsOpen = false;
  const channel = await club.match([ann, ben]);
  expect(club.posts(channel).filter(({ content }) => content.includes("Privacy Settings"))).toHaveLength(1);
  const opening = club.last(channel);
  await ann.command(channel, "send", { to: "blue", text: "Peace?" });
  await ann.command(channel, "trade", { with: "blue", give: "1 gold", get: "1 iron" });
  await club.quiet();

  const { message: turn } = await ben.press(opening, "My turn");
  expect(turn.attachments).toHaveLength(1);
  expect(textOf(turn)).toContain("> Peace?");
  const labelled = (message, start) => labelsOf(message).find((label) => label.startsWith(start));
  await said(ben.submit((await ben.press(turn, labelled(turn, "Reply"))).modal, { text: "Gladly" }));
  const { message: sheet } = await ben.press(turn, "Orders");
  await said(ben.press(sheet, labelled(sheet, "Accept")));
  const { far } = await ground(club, channel, ben);
  await ben.command(channel, "spy", { region: far });
  await club.allReady(channel, [ann, ben]);

  const recap = club.last(channel);
  expect(recap.content.match(/<@\d+>/g)).toEqual([`<@${ben.id}>`]);
  expect(await said(ben.press(recap, "My turn"))).toContain(`your spy at **${far}**`);
  expect(club.posts(channel).map(textOf).join()).not.toMatch(/Peace|Gladly/);
  expect(club.posts(ben.dm)).toEqual([]);
});
