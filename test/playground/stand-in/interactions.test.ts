import { MessageFlags } from "discord.js";
import { expect, test, vi } from "vitest";
import { textOf } from "../../../src/playground/stand-in/stand-in.ts";
import { button, codeOf, field, modal, row, scene, times } from "./scene.ts";

vi.setConfig({ testTimeout: 30_000 });
const { Ephemeral } = MessageFlags;
const respond = (it, body) => it.client.rest.post(`/interactions/${it.id}/${it.token}/callback`, { body, auth: false });

test("a command arrives with its options, and the reply comes back", async () => {
  const { discord, ann, bob, channel, receive } = await scene();
  const list = { name: "list.txt", data: Buffer.from("tea") };
  const { interaction, answer } = await receive(() =>
    ann.command(channel, "shop buy", { item: "tea", count: 2, for: bob, list }),
  );
  const { options } = interaction;
  expect([options.getSubcommand(), options.getString("item"), options.getInteger("count")]).toEqual(["buy", "tea", 2]);
  expect([interaction.member.displayName, options.getUser("for").id]).toEqual(["Ann", bob.id]);
  expect(await (await fetch(options.getAttachment("list").url)).text()).toBe("tea");
  const response = await interaction.reply({ content: "Sold", embeds: [{ title: "Tea" }], withResponse: true });
  const { message } = await answer;
  expect(textOf(message)).toBe("Sold\nTea");
  expect(response.resource.message.id).toBe(message.id);
  expect(discord.violations).toEqual([]);
});

test("a private reply is seen and pressed by its viewer alone", async () => {
  const { discord, ann, bob, channel, general, receive } = await scene();
  const first = await receive();
  await first.interaction.reply({ content: "Secret", components: [row(button("go"))], flags: Ephemeral });
  const { message } = await first.answer;
  expect([undefined, bob, ann].map((viewer) => discord.messages(channel, viewer).length)).toEqual([0, 0, 1]);
  await expect(bob.press(message, "go")).rejects.toThrow("cannot see");
  const second = await receive(() => ann.press(message, "go"));
  await second.interaction.update({ content: "Gone" });
  expect((await second.answer).message).toMatchObject({ id: message.id, content: "Gone", flags: Ephemeral });
  expect(await codeOf(general.messages.edit(message.id, "x"))).toBe(10008);
});

test("after a deferral the answer is the edit, files and all", async () => {
  const { discord, ann, receive } = await scene();
  const { interaction, answer } = await receive(() => ann.command(ann.dm, "ping"));
  expect([interaction.guildId, interaction.channelId]).toEqual([null, ann.dm.id]);
  await interaction.deferReply({ flags: Ephemeral });
  const files = [{ attachment: Buffer.from("png"), name: "map.png", description: "A map" }];
  await interaction.editReply({ embeds: [{ image: { url: "attachment://map.png" } }], files });
  const { message } = await answer;
  expect(message).toMatchObject({ flags: Ephemeral, attachments: [{ filename: "map.png", description: "A map" }] });
  expect(String(discord.file(message.attachments[0]))).toBe("png");
});

test("the first follow-up to a public deferral is public, whatever its flags", async () => {
  const { discord, channel, ann, receive } = await scene();
  const { interaction } = await receive();
  await interaction.deferReply();
  await interaction.followUp({ content: "Leaked", flags: Ephemeral });
  const later = await interaction.followUp({ content: "Kept", flags: Ephemeral });
  await interaction.editReply({ message: later.id, content: "Mended" });
  expect(discord.messages(channel).map(textOf)).toEqual(["Leaked"]);
  expect(discord.messages(channel, ann).map(textOf)).toEqual(["Leaked", "Mended"]);
  await interaction.deleteReply(later.id);
  await interaction.deleteReply();
  expect(discord.messages(channel, ann)).toEqual([]);
});

test("the first response has 3 seconds and comes once, and the token has 15 minutes", async () => {
  const { discord, clock, receive } = await scene();
  const prompt = (await receive()).interaction;
  const late = (await receive()).interaction;
  expect(await codeOf(prompt.webhook.send("early"))).toBe(10015);
  clock.now += 3000;
  await prompt.reply("in time");
  expect(await codeOf(respond(prompt, { type: 5 }))).toBe(40060);
  clock.now += 1;
  expect(await codeOf(late.reply("late"))).toBe(10062);
  clock.now += 15 * 60_000 - 3001;
  await prompt.editReply("still in time");
  clock.now += 1;
  expect(await codeOf(prompt.editReply("too late"))).toBe(50027);
  expect(discord.violations.map((it) => it.code)).toEqual([10015, 40060, 10062, 50027]);
});

test("a person who gets no answer is told what was refused", async () => {
  const { receive } = await scene({ patienceMs: 3000 });
  const [refused, deferred] = [await receive(), await receive()];
  await codeOf(refused.interaction.reply("x".repeat(2001)));
  await deferred.interaction.deferReply();
  await expect(refused.answer).rejects.toThrow(/within 3 s.*2000 characters/s);
  await expect(deferred.answer).rejects.toThrow("deferred, but never answered");
  expect(await codeOf(refused.interaction.reply("late"))).toBe(10062);
});

test("each kind of interaction takes only its own response types", async () => {
  const { ann, channel, receive, post } = await scene();
  const message = await post({ components: [row(button("go"))] });
  const data = { 4: { content: "x" }, 7: { content: "x" }, 8: { choices: [] }, 9: modal(field("text")) };
  async function accepted(act) {
    const types = [];
    for (const type of [1, 4, 5, 6, 7, 8, 9]) {
      const { interaction } = await receive(act);
      if ((await codeOf(respond(interaction, { type, data: data[type] }))) === "accepted") types.push(type);
    }
    return types;
  }
  async function submitting(act) {
    const { interaction, answer } = await receive(act);
    await interaction.showModal(data[9]);
    const { modal } = await answer;
    return () => ann.submit(modal, { text: "hi" });
  }
  const command = () => ann.command(channel, "ping");
  const press = () => ann.press(message, "go");
  expect(await accepted(command)).toEqual([4, 5, 9]);
  expect(await accepted(press)).toEqual([4, 5, 6, 7, 9]);
  expect(await accepted(() => ann.suggest(channel, "shop buy", {}, "item"))).toEqual([8]);
  expect(await accepted(await submitting(command))).toEqual([4, 5]);
  expect(await accepted(await submitting(press))).toEqual([4, 5, 6, 7]);
});

test("autocomplete takes at most 25 choices, of the option's type", async () => {
  const { ann, channel, receive } = await scene();
  const { interaction, answer } = await receive(() => ann.suggest(channel, "shop buy", { item: "t" }, "item"));
  expect(interaction.options.getFocused()).toBe("t");
  const choices = times(26, (n) => ({ name: `t${n}`, value: `t${n}` }));
  for (const bad of [choices, [{ name: "t", value: 1 }], [{ name: "x".repeat(101), value: "t" }]]) {
    expect(await codeOf(interaction.respond(bad))).toBe(50035);
  }
  await interaction.respond(choices.slice(1));
  expect(await answer).toEqual(choices.slice(1));
});

test("a modal is held to its limits, and so is what is typed in it", async () => {
  const { ann, bob, receive } = await scene();
  const { interaction, answer } = await receive();
  const select = { type: 3, custom_id: "to", options: [{ label: "Bob", value: "b" }] };
  for (const bad of [
    modal(),
    modal(...times(6, (n) => field(`f${n}`))),
    modal(field("a"), field("a")),
    modal(field("x".repeat(46))),
    modal(field("a", { value: "four", max_length: 3 })),
    modal({ type: 18, label: "To", component: { ...select, disabled: true } }),
    { ...modal(field("a")), title: "x".repeat(46) },
  ]) {
    expect(await codeOf(respond(interaction, { type: 9, data: bad }))).toBe(50035);
  }
  await interaction.showModal(modal(field("text", { max_length: 5 }), { type: 18, label: "To", component: select }));
  const form = (await answer).modal;
  await expect(ann.submit(form, { text: "hello!", to: "b" })).rejects.toThrow("1 to 5 characters");
  await expect(ann.submit(form, { to: "b" })).rejects.toThrow("1 to 5 characters");
  await expect(ann.submit(form, { text: "a", to: "b", txet: "b" })).rejects.toThrow("no input");
  await expect(bob.submit(form, { text: "a", to: "b" })).rejects.toThrow("no such modal");
  const { fields } = (await receive(() => ann.submit(form, { text: "hello", To: ["b"] }))).interaction;
  expect([fields.getTextInputValue("text"), fields.getStringSelectValues("to")]).toEqual(["hello", ["b"]]);
});
