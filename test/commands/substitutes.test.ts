import { afterAll, expect, test } from "vitest";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { answerTo, draftOf, ground, said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

async function table(options) {
  const [ann, ben, sub] = club.people("Ann", "Ben", "Sub");
  const channel = await club.match([ann, ben], options);
  async function leave(person) {
    await person.press((await person.command(channel, "match leave")).message, "Leave the match");
    await club.quiet();
  }
  async function join(person) {
    const { message } = await person.command(channel, "match join");
    if (options?.["open-letters"]) await person.press(message, labelsOf(message)[0]);
    await club.quiet();
  }
  async function send(person, to, text) {
    await person.command(channel, "send", { to, text });
    await club.quiet();
  }
  async function propose(person, colour) {
    let { message } = await person.command(channel, "orders");
    for (const pattern of [/Write/, colour, /peace/, /^3/]) {
      const label = labelsOf(message).find((it) => pattern.test(it));
      ({ message } = await person.press(message, label));
    }
    await club.quiet();
  }
  const inbox = (person) => said(person.command(channel, "inbox"));
  const substitute = () => leave(ben).then(() => join(sub));
  return { ann, ben, sub, channel, leave, join, send, propose, inbox, substitute };
}

test("a leaver's letters keep their name, and no answer reaches the newcomer unasked", async () => {
  const { ann, ben, sub, channel, send, inbox, substitute } = await table();
  await send(ann, "blue", "To Ben alone");
  await send(ben, "red", "From Ben alone");
  const letter = club.last(ann.dm);
  const [picked] = await ann.suggest(channel, "send", { to: "Ben" }, "to");
  await substitute();
  await club.restart();
  expect(await inbox(ann)).toMatch(/From .*Ben, who has left.*\n> From Ben alone[\s\S]*To .*Ben, who has left/);

  const questions = [
    await answerTo(club, ann, () => ann.say(ann.dm, "Our plan", { replyTo: letter })),
    (await ann.submit((await ann.press(letter, "Reply")).modal, { text: "Our plan" })).message,
    (await ann.command(channel, "send", { to: picked.value, text: "Our plan" })).message,
    (await ann.command(channel, "send", { to: "Ben", text: "Our plan" })).message,
  ];
  for (const question of questions) {
    expect(textOf(question)).toMatch(/changed hands[\s\S]*Our plan/);
    expect(labelsOf(question)).toEqual([expect.stringContaining("Sub"), "Cancel"]);
  }
  expect(await said(ann.press(letter, "Mute"))).toContain("changed hands");
  expect(await inbox(sub)).toContain("no letters");
  await ann.press(questions[0], labelsOf(questions[0])[0]);
  expect(await inbox(sub)).toContain("> Our plan");

  await send(sub, "red", "New here");
  const theirs = club.last(ann.dm);
  expect(textOf(await answerTo(club, ann, () => ann.say(ann.dm, "Welcome", { replyTo: theirs })))).toMatch(/Sent.*Sub/);
  await club.allReady(channel, [ann, sub]);
  // Her answers went to Sub, so Ben's letter alone is still unanswered.
  expect(textOf(club.last(ann.dm))).toMatch(/From .*Ben, who has left.*\n> From Ben alone/);
  expect(textOf(club.last(ann.dm))).not.toContain("New here");
  expect(await inbox(ann)).toMatch(/From .*Sub.*\n> New here[\s\S]*From .*Ben, who has left.*\n> From Ben alone/);
});

test("someone who takes their own seat back is still the one who wrote", async () => {
  const { ann, ben, send, leave, join, inbox } = await table();
  await send(ben, "red", "Back soon");
  const replyTo = club.last(ann.dm);
  await leave(ben);
  const answer = async () => textOf(await answerTo(club, ann, () => ann.say(ann.dm, "Good", { replyTo })));
  expect(await answer()).toContain("Nobody holds blue");
  await join(ben);
  expect(await answer()).toMatch(/Sent to .*Ben/);
  expect(await inbox(ann)).not.toContain("has left");
});

test("unanswered proposals lapse at a substitution, and the newcomer is told of the orders on the sheet", async () => {
  const { ann, ben, sub, channel, propose, substitute } = await table();
  await propose(ben, /Red/);
  const bens = club.last(ann.dm);
  await propose(ann, /Blue/);
  await ben.command(channel, "spy", { region: (await ground(club, channel, ben)).far });
  await substitute();
  expect(textOf(club.last(ann.dm))).toContain("unanswered proposals lapse");
  expect(await said(ann.press(bens, "Accept"))).toContain("changed hands");
  expect((await club.snapshot(channel, sub)).view.proposals ?? []).toEqual([]);
  expect(textOf(club.last(sub.dm))).toContain("1 order from before you took the seat");
  expect(await draftOf(club, channel, sub)).toHaveLength(1);
  await propose(ann, /Blue/);
  expect(labelsOf(club.last(sub.dm))).toContain("Accept");
  await club.allReady(channel, [ann, sub]);
  expect(textOf(club.last(sub.dm))).not.toContain("before you took the seat");
});

test("a leaver's proclamation is printed under their own name", async () => {
  const { ann, ben, channel, send, leave } = await table();
  await send(ben, "everyone", "Farewell");
  await leave(ben);
  await club.allReady(channel, [ann]);
  expect(textOf(club.last(channel))).toMatch(/Ben, who has left.* proclaims.*\n> Farewell/);
});

test("the replay names a leaver's letters, until they delete their data", async () => {
  const { ann, ben, sub, channel, send, inbox, substitute } = await table({ "open-letters": true });
  await send(ben, "red", "Old");
  await send(ann, "blue", "At <t:1800000000:t>");
  await substitute();
  await send(sub, "red", "New");
  await club.allReady(channel, [ann, sub]);
  const { service } = club.bot;
  const { id } = await club.record(channel);
  for (const { id: by } of [ann, sub]) await service.play(id, { type: "vote", by, turn: 2, motion: "draw", yes: true });
  await club.quiet();
  const replay = async () => (await service.read.replay(id)).value;
  expect((await replay()).letters).toEqual([
    { from: "blue", to: "red", turn: 1, text: "Old", formerWriter: "Ben" },
    { from: "red", to: "blue", turn: 1, text: "At <t:1800000000:t>", formerReader: "Ben" },
    { from: "blue", to: "red", turn: 1, text: "New" },
  ]);
  await service.privacy.erase(ben.id);
  expect(JSON.stringify([await replay(), await club.record(channel)])).not.toMatch(new RegExp(`"Ben"|${ben.id}`));
  expect(await inbox(ann)).toMatch(/From .*Sub[\s\S]*To .*a former player[\s\S]*From .*a former player/);
});
