import { afterAll, describe, expect, test } from "vitest";
import { registry } from "../../commands/registry.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { draftOf, said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

const pick = (person, message, pattern) =>
  person.press(
    message,
    labelsOf(message).find((label) => pattern.test(label)),
  );

describe("with Ben in blue, green nicknamed All and yellow nicknamed Blue", async () => {
  const [ann, ben, all, blue] = club.people("Ann", "Ben", "All", "Blue");
  const channel = await club.match([ann, ben, all, blue]);
  const asked = async (command, options) => (await ann.command(channel, command, options)).message;
  async function readersOf(text) {
    const inboxes = await Promise.all([ben, all, blue].map((person) => said(person.command(channel, "inbox"))));
    const { proclamation } = (await club.record(channel)).seats[0];
    return [...["Ben", "All", "Blue"].filter((_, at) => inboxes[at].includes(text)), ...(proclamation ?? [])];
  }

  test("to:All is neither published nor sent until the writer chooses, and the outcome replaces the question", async () => {
    const question = await asked("send", { to: "All", text: "My secret" });
    expect(textOf(question)).toMatch(/Whom .* “All”[\s\S]*My secret/);
    expect(await readersOf("My secret")).toEqual([]);
    const { message } = await pick(ann, question, /Green/);
    expect([message.id, labelsOf(message)]).toEqual([question.id, []]);
    expect(textOf(message)).not.toContain("until you choose");
    expect(await readersOf("My secret")).toEqual(["All"]);
  });

  test("to:Blue is asked about, and Cancel hands the text back", async () => {
    const question = await asked("send", { to: "Blue", text: "For whom" });
    expect(labelsOf(question)).toEqual([expect.stringMatching(/Blue.*Ben/), expect.stringMatching(/Yellow/), "Cancel"]);
    expect(await said(ann.press(question, "Cancel"))).toMatch(/Cancelled[\s\S]*For whom/);
    expect(await readersOf("For whom")).toEqual([]);
  });

  test("a suggestion, a mention and a name with one meaning need no question", async () => {
    const [choice] = await ann.suggest(channel, "send", { to: "blue" }, "to");
    for (const to of [choice.value, `<@${ben.id}>`, "ben"])
      expect(textOf(await asked("send", { to, text: "Plain" }))).toMatch(/Sent to .*Ben/);
  });

  test("/trade and /mute ask too, and act on the one chosen", async () => {
    const question = await asked("trade", { with: "Blue", give: "1 gold", get: "1 iron" });
    expect(await draftOf(club, channel, ann)).toEqual([]);
    await pick(ann, question, /Yellow/);
    expect(await draftOf(club, channel, ann)).toEqual(["trade yellow 1 gold for 1 iron"]);
    await pick(ann, await asked("mute", { player: "Blue" }), /Ben/);
    expect((await club.snapshot(channel, ann)).muted).toEqual(["blue"]);
  });

  test("/mod replace asks before its own second press", async () => {
    const mod = club.discord.addPerson("Mod", { manageServer: true });
    const { message: question } = await mod.command(channel, "mod replace", { player: "Blue" });
    const { message } = await pick(mod, question, /Ben/);
    expect(textOf(message)).toMatch(/Ben.*They can never return/);
  });
});

test("/match remove asks which of two is meant", async () => {
  const [ann, ben, blue] = club.people("Ann", "Ben", "Blue");
  const channel = await club.lobby([ann, ben, blue]);
  const { message } = await ann.command(channel, "match remove", { person: "blue" });
  expect(await said(pick(ann, message, /Green/))).toContain("Blue is out of");
});

test.each(["Вlue", "✨Blüe✨", "BIue"])(
  "a nickname that only looks like a colour, as %s does, is asked about",
  async (name) => {
    const [ann, ben, other] = club.people("Ann", "Ben", name);
    const channel = await club.match([ann, ben, other]);
    expect(await said(ann.command(channel, "send", { to: "blue", text: "Psst" }))).toContain("Whom in");
  },
);

test("a player picked from one match, with another's name typed, is asked about", async () => {
  const [ann, ben, cat] = club.people("Ann", "Ben", "Cat");
  const channels = [await club.match([ann, ben]), await club.match([ann, cat])];
  const [first, second] = await Promise.all(channels.map(async (channel) => (await club.record(channel)).name));
  const [choice] = await ann.suggest(ann.dm, "send", { to: "Ben" }, "to");
  for (const to of [choice.value, choice.name]) {
    const { message } = await ann.command(ann.dm, "send", { to, text: "Psst", match: second });
    expect(labelsOf(message)).toEqual([first, second]);
    expect(textOf(message)).toMatch(/Ben[\s\S]*Cat[\s\S]*Psst/);
  }
  const send = (match) => said(ann.command(ann.dm, "send", { to: choice.value, text: "Psst", match }));
  expect(await send("Nowhere")).toMatch(/no match called[\s\S]*Psst/);
  for (const person of [ben, cat]) expect(await said(person.command(person.dm, "inbox"))).toContain("no letters");
  expect(await send(first)).toMatch(/Sent to .*Ben/);
});

test.each(["whom", "moderate"])(
  "a double tap that lands on %s, in an answered question's place, does nothing",
  async (name) => {
    expect((await registry.controls[name]({}, { secondTap: true })).reason).toContain("only just appeared");
  },
);
