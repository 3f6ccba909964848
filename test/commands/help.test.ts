import { afterAll, expect, test } from "vitest";
import { matchHelp } from "../../src/discord/messages/help.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { ground, said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

const FIRST_STEPS = ["🎓 Learn to play", "Play against computers"];

/** Also checks that the answer is short, private, and names only commands that exist. */
async function helped(person, place, words, buttons = []) {
  const answering = person.command(place, "help");
  const text = await said(answering);
  const { message } = await answering;
  expect(text).toMatch(words);
  expect(labelsOf(message)).toEqual([...buttons, "Rules"]);
  expect(message.embeds[0].description.split("\n").length).toBeLessThanOrEqual(6);
  const named = [...text.matchAll(/`\/([a-z ]+)`/g)].map(([, name]) => name);
  expect(club.plan.registry.commands.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
  return message;
}

test("its buttons lead from an empty channel to a first turn", async () => {
  const [ann, ben, cat] = club.people("Ann", "Ben", "Cat");
  const channel = club.channel();
  const first = await helped(ann, channel, /No match here.*learn.*match new.*match watch/s, FIRST_STEPS);
  expect(await said(ann.press(first, "Rules"))).toContain("Territory in a minute");
  await ann.command(channel, "match new");
  await ben.press(await helped(ben, channel, "3 seats are open", ["Join"]), "Join");
  await helped(ben, channel, "You have a seat");
  await ann.press(await helped(ann, channel, /hosting.*2 seats are open/s, ["Start", "Settings"]), "Start");
  await club.quiet();
  const playing = await helped(ben, channel, /Blue.*no orders yet/s, ["My turn"]);
  expect(await said(ben.press(playing, "My turn"))).toContain("Turn 1");
  await helped(cat, channel, /You are watching.*fog hides/s);
});

test("a host is led to Settings, and is promised computers only while a seat is open", async () => {
  const people = club.people("Ann", "Ben", "Cat", "Dan");
  const [ann] = people;
  const help = await helped(ann, await club.lobby(people), /room for more.*\*\*Settings/s, ["Start", "Settings"]);
  expect(textOf(help)).not.toContain("computers");
  expect(await said(ann.press(help, "Settings"))).toContain("Settings of");
});

test.each([
  [{ players: 2 }, "message to your rival, and"],
  [{ teams: "2v2" }, "message to another player or your team, `/send` to several"],
])("with %j it says whom one can write to", async (options, words) => {
  const [ann] = club.people("Ann");
  await helped(ann, await club.match([ann], options), words, ["My turn"]);
});

test("a player is told what is waiting, and nobody else hears of their offer", async () => {
  const [ann, ben, cat] = club.people("Ann", "Ben", "Cat");
  const channel = await club.match([ann, ben, cat]);
  await ann.command(channel, "trade", { with: "blue", give: "2 gold", get: "1 iron" });
  await helped(ann, channel, "Blue has not answered", ["My turn"]);
  await helped(ben, channel, "Red offers you 2 gold for 1 iron", ["My turn"]);
  expect(textOf(await helped(cat, channel, "no orders yet", ["My turn"]))).not.toContain("offer");
  await cat.command(channel, "develop", { region: (await ground(club, channel, cat)).home });
  await helped(cat, channel, /1 order\..*Press \*\*Ready/s, ["My turn"]);
  await cat.command(channel, "ready");
  await helped(cat, channel, "Waiting for 2 others", ["My turn"]);

  const snapshot = await club.snapshot(channel, cat);
  const fallen = matchHelp(snapshot.match, cat.id, { ok: true, value: { ...snapshot, out: true } });
  expect(fallen).toMatchObject({ title: `You are out of ${snapshot.match.name}`, buttons: [] });
});

test("a full lobby, an exhibition and a match that has ended offer no seat", async () => {
  const [eve, ...eight] = club.people("Eve", "Ann", "Ben", "Cat", "Dan", "Fay", "Gus", "Hal", "Ivy");
  await helped(eve, await club.lobby(eight), "is full");
  const channel = club.channel();
  await eve.command(channel, "match watch");
  await helped(eve, channel, /Computers play.*match cancel/s);
  expect(textOf(await helped(eight[0], channel, "Computers play"))).not.toContain("cancel");
  await eve.command(channel, "match cancel");
  await helped(eve, channel, /was cancelled.*match new/s);
  const played = await club.match([eve]);
  await club.bot.service.apply((await club.record(played)).id, { type: "leave", by: eve.id });
  await club.quiet();
  await helped(eve, played, /is over.*how it ended/s);
});

test("in the DM it speaks of one's only match, or leads to those that are waiting, the soonest first", async () => {
  const [ann] = club.people("Ann");
  await helped(ann, ann.dm, "You are in no match", FIRST_STEPS);
  const slow = await club.record(await club.match([ann], { turn: "2d" }));
  await helped(ann, ann.dm, `Red in ${slow.name}`, ["My turn"]);
  const fast = await club.record(await club.match([ann], { turn: "1h" }));
  await club.lobby([ann]);
  await helped(ann, ann.dm, /3 matches.*2 are waiting/s, [fast.name, slow.name]);
});
