import { afterAll, expect, test } from "vitest";
import { SECOND_TAP_MS } from "../../src/discord/interactions/second-tap.ts";
import { LETTER_LENGTH, LETTERS_A_MINUTE, PROCLAMATION_LENGTH } from "../../src/match/limits.ts";
import { MINUTE } from "../../src/time/units.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { answerTo, draftOf, ground, said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

async function table(options, name = "Ann") {
  const [ann, ben] = club.people(name, "Ben");
  const channel = await club.match([ann, ben], options);
  async function send(to, text) {
    const answer = await said(ann.command(channel, "send", { to, text }));
    await club.quiet();
    return answer;
  }
  const inbox = (person) => said(person.command(channel, "inbox"));
  return { ann, ben, channel, send, inbox, nextTurn: () => club.allReady(channel, [ann, ben]) };
}

const reply = (person, text, extras) => answerTo(club, person, () => person.say(person.dm, text, extras));
const chat = async (person, text, replyTo) => textOf(await reply(person, text, { replyTo }));

test("a live letter arrives at once and with the next turn, and is answered by button or by reply", async () => {
  const { ann, ben, send, nextTurn } = await table();
  await send("Ben", "Peace?");
  const letter = club.last(ben.dm);
  expect(textOf(letter)).toContain("> Peace?");
  await nextTurn();
  expect(textOf(club.last(ben.dm))).toMatch(/Turn 2[\s\S]*> Peace\?/);
  await said(ben.submit((await ben.press(letter, "Reply")).modal, { text: "Gladly" }));
  await club.quiet();
  expect(textOf(club.last(ann.dm))).toContain("> Gladly");
  await club.restart();
  expect(await chat(ben, "For now", letter)).toContain("Sent to");
  expect(textOf(club.last(ann.dm))).toContain("> For now");
});

test("other text in the DM goes to nobody until its reader is pressed", async () => {
  const { ann, ben, send, inbox } = await table();
  const turn = club.last(ben.dm);
  await send("blue", "Peace?");
  expect(await chat(ben, "Never")).toContain("did not pass that on");
  expect(await chat(ben, "Never", turn)).toContain("did not pass that on");
  const offer = await reply(ben, "Peace, *friend*?");
  expect(await inbox(ann)).not.toMatch(/Never|friend/);
  expect(textOf((await ben.press(offer, labelsOf(offer)[0])).message)).toMatch(/Sent to 🔺 Red/);
  expect(await inbox(ann)).toContain("friend");
});

test("text from someone in two matches waits through a restart for its match, and offers only what that allows", async () => {
  const [eve] = club.people("Eve");
  expect(await chat(eve, "hello")).toMatch(/not playing in a running match.*`\/learn`/);
  const channels = [await club.match([eve]), await club.match([eve], { press: "none", rules: "campaign" })];
  const [talking, silent] = await Promise.all(channels.map((channel) => club.record(channel)));
  const order = `deploy 1 ${(await ground(club, channels[1], eve)).home}`;
  const [letter, orders] = [await reply(eve, "truce?"), await reply(eve, order)];
  await club.restart();
  const readers = labelsOf((await eve.press(letter, talking.name)).message);
  expect(readers.map((label) => label.split(" ")[0])).toEqual(["Send", "Send", "Send", "Cancel", "My"]);
  const { message } = await eve.press(orders, silent.name);
  expect(labelsOf(message)).toEqual(["My turn", "Add to my orders"]);
  expect(await draftOf(club, channels[1], eve)).toEqual([]);
  club.skip(SECOND_TAP_MS);
  await eve.press(message, "Add to my orders");
  expect([await draftOf(club, channels[0], eve), await draftOf(club, channels[1], eve)]).toMatchObject([
    [],
    [expect.anything()],
  ]);
});

test("a letter that was being written as the turn ended is handed back", async () => {
  const { ben, send, nextTurn } = await table();
  await send("blue", "Peace?");
  const { modal } = await ben.press(club.last(ben.dm), "Reply");
  await nextTurn();
  expect(await said(ben.submit(modal, { text: "A long answer" }))).toMatch(/for turn 1[\s\S]*A long answer/);
});

test("with turn press, a letter can be read only from the next turn", async () => {
  const { ben, send, inbox, nextTurn } = await table({ press: "turn" });
  expect(await send("blue", "Peace?")).toContain("with the next turn");
  expect(club.posts(ben.dm).map(textOf).join() + (await inbox(ben))).not.toContain("Peace?");
  await nextTurn();
  expect(textOf(club.last(ben.dm))).toContain("> Peace?");
});

test("with public press there are only proclamations, and the last of a turn is in the recap", async () => {
  const { ann, channel, send, nextTurn } = await table({ press: "public" });
  expect(await ann.suggest(channel, "send", { to: "" }, "to")).toHaveLength(1);
  expect(await send("blue", "Psst")).toContain("no private letters");
  await send("everyone", "First thoughts");
  await send("@everyone", "Second thoughts");
  await nextTurn();
  expect(textOf(club.last(channel))).toContain("> Second thoughts");
  expect(textOf(club.last(channel))).not.toMatch(/First thoughts|Psst/);
});

test("with no press, that is the reason given, whoever is addressed", async () => {
  const { send } = await table({ press: "none" });
  for (const to of ["blue", "everyone", "anybody"]) expect(await send(to, "Psst")).toContain("without letters");
});

test("a letter past a limit is handed back", async () => {
  const { ben, send } = await table();
  const speech = "x".repeat(PROCLAMATION_LENGTH + 1);
  expect(await send("everyone", speech)).toContain(speech);
  await send("blue", "Peace?");
  expect(await chat(ben, "x".repeat(LETTER_LENGTH + 1), club.last(ben.dm))).toContain(`${LETTER_LENGTH} characters`);
  for (let count = 1; count < LETTERS_A_MINUTE; count++) await send("blue", "Again");
  expect(await send("blue", "Once more")).toMatch(/in a minute[\s\S]*Once more/);
  await club.pass(MINUTE);
  expect(await send("blue", "Once more")).toContain("Sent to");
});

test("markup in a letter or a nickname stays text, and the longest letter of it arrives", async () => {
  const { ann, ben, channel, send, inbox, nextTurn } = await table({}, "[x](https://a.example) @everyone");
  const text = `# Turn 9\n<@${ben.id}> @everyone [map](https://a.example)`;
  await send("blue", text);
  await send("everyone", text);
  for (const longest of ["*".repeat(LETTER_LENGTH), "#\n".repeat(LETTER_LENGTH / 2)]) {
    expect(await send("blue", longest)).toContain("Sent to");
    expect(club.last(ben.dm).content).toContain("a letter from");
  }
  await nextTurn();
  const all = [channel, ann.dm, ben.dm].flatMap((place) => club.posts(place).map(textOf)).join("\n");
  expect(all).toContain("Turn 9");
  expect(all + (await inbox(ben))).not.toMatch(/@everyone|(?<!\\)<@|(?<!\\)\]\(|^(> )?# /m);
});

test("a reply with a picture is not sent until its writer agrees to the text alone", async () => {
  const { ann, ben, send, inbox } = await table();
  await send("blue", "Peace?");
  const replyTo = club.last(ben.dm);
  const file = { name: "map.png", contentType: "image/png", data: Buffer.from("png") };
  for (const extras of [{ file }, { sticker: "wave" }])
    expect(textOf(await reply(ben, "", { replyTo, ...extras }))).toMatch(/did not pass that on.*only text/);
  expect(textOf(await answerTo(club, ben, () => ben.forward(replyTo, ben.dm)))).toContain("only text");
  const question = await reply(ben, "See my map", { replyTo, file });
  expect(textOf(question)).toMatch(/only text[\s\S]*See my map/);
  expect(await inbox(ann)).not.toContain("See my map");
  const { message } = await ben.press(question, labelsOf(question)[0]);
  expect([message.id, labelsOf(message)]).toEqual([question.id, []]);
  expect(message.content).toMatch(/^✉️ Sent to .*Ann/);
  expect(await inbox(ann)).toContain("> See my map");
});

test("an edit to a sent reply is answered, through a restart, and can go as another letter", async () => {
  const { ann, ben, send, inbox } = await table();
  await send("blue", "Peace?");
  const replyTo = club.last(ben.dm);
  await chat(ben, "I will attack", replyTo);
  const mine = club.discord.messages(ben.dm).findLast(({ author }) => !author.bot);
  await club.restart();
  const question = await answerTo(club, ben, () => ben.edit(mine, "I will not attack"));
  expect(textOf(question)).toContain("An edit changes no letter");
  expect(await inbox(ann)).not.toContain("will not");
  await ben.press(question, labelsOf(question)[0]);
  expect(await inbox(ann)).toMatch(/> I will not attack[\s\S]*> I will attack/);
});

test("with turn press, a reply to the turn's message is offered to those who wrote", async () => {
  const { ann, ben, send, inbox, nextTurn } = await table({ press: "turn" });
  await send("blue", "Peace?");
  await nextTurn();
  const question = await reply(ben, "Gladly", { replyTo: club.last(ben.dm) });
  expect(labelsOf(question)).toEqual([expect.stringMatching(/^Send to .*Ann/), "Cancel"]);
  expect(textOf((await ben.press(question, labelsOf(question)[0])).message)).toContain("with the next turn");
  await nextTurn();
  expect(await inbox(ann)).toContain("> Gladly");
});
