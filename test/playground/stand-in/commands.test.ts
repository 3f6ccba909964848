import { SlashCommandBuilder } from "discord.js";
import { expect, test, vi } from "vitest";
import { button, COMMANDS, codeOf, row, scene, times } from "./scene.ts";

vi.setConfig({ testTimeout: 30_000 });
const command = (more) => ({ name: "a", description: "d", ...more });
const option = (name, more) => ({ type: 3, name, description: "d", ...more });
const having = (...options) => [command({ options })];
const choices = (count) => times(count, (n) => ({ name: "x".repeat(100), value: `${n}`.padEnd(100) }));

test.each([
  ["a capital", [command({ name: "Go" })], "lower-case"],
  ["a space", having(option("a b")), "1 to 32"],
  ["a long description", [command({ description: "x".repeat(101) })], "100"],
  ["a repeated name", [command({}), command({})], "must differ"],
  ["26 options", having(...times(26, (n) => option(`o${n}`))), "25"],
  ["26 choices", having(option("o", { choices: choices(26) })), "25"],
  ["a required option last", having(option("a"), option("b", { required: true })), "come first"],
  ["choices and autocomplete", having(option("o", { choices: choices(1), autocomplete: true })), "autocomplete"],
  ["a subcommand beside an option", having(option("a", { type: 1 }), option("b")), "beside"],
  [
    "a nested subcommand",
    having(option("a", { type: 1, options: [option("b", { type: 1 })] })),
    "options[0].options[0]",
  ],
  ["over 8000 characters", having(...times(2, (n) => option(`o${n}`, { choices: choices(20) }))), "8000"],
  ["101 commands", times(101, (n) => command({ name: `c${n}` })), "Maximum"],
])("a command list with %s is refused whole", async (_, list, reason) => {
  const { discord, client } = await scene();
  await expect(client.application.commands.set(list)).rejects.toThrow(reason);
  expect(discord.violations).toHaveLength(1);
  expect((await client.application.commands.fetch()).size).toBe(COMMANDS.length);
});

test("registering again replaces the list and keeps the ids of commands that stay", async () => {
  const { discord, client } = await scene();
  const { id } = discord.world.commands[0];
  const ping = new SlashCommandBuilder()
    .setName("ping")
    .setDescription("d")
    .setDefaultMemberPermissions(32)
    .setContexts(0, 1);
  ping.addSubcommandGroup((group) =>
    group
      .setName("g")
      .setDescription("d")
      .addSubcommand((sub) =>
        sub
          .setName("s")
          .setDescription("d")
          .addIntegerOption((it) => it.setName("n").setDescription("d").setMinValue(1)),
      ),
  );
  await client.application.commands.set([ping]);
  expect([...(await client.application.commands.fetch()).keys()]).toEqual([id]);
});

test("a person can send only a command that Discord's app would let them", async () => {
  const { ann, bob, channel, receive } = await scene();
  for (const [name, options, reason] of [
    ["pong", {}, "not registered"],
    ["shop sell", {}, "not registered"],
    ["shop", {}, "needs a subcommand"],
    ["shop buy", {}, 'needs the option "item"'],
    ["shop buy", { item: "a", colour: "red" }, 'no option "colour"'],
    ["shop buy", { item: "x".repeat(11) }, "1 to 10 characters"],
    ["shop buy", { item: "a", count: "2" }, "Integer"],
    ["shop buy", { item: "a", count: 10 }, "from 1 to 9"],
    ["shop buy", { item: "a", size: "xl" }, "one of s"],
    ["admin", {}, "lacks the permissions"],
  ]) {
    await expect(ann.command(channel, name, options)).rejects.toThrow(reason);
  }
  await expect(bob.command(bob.dm, "admin")).rejects.toThrow("not offered in DMs");
  await expect(ann.command(bob.dm, "ping")).rejects.toThrow("cannot see");
  await expect(ann.suggest(channel, "shop buy", {}, "count")).rejects.toThrow("no autocomplete");
  const { interaction } = await receive(() => bob.command(channel, "admin"));
  expect(interaction.memberPermissions.has("ManageGuild")).toBe(true);
});

test("a person can use only the enabled controls on their copy of a message", async () => {
  const { discord, ann, channel, general, post, receive } = await scene();
  const select = { type: 3, custom_id: "s", placeholder: "Pick", options: [{ label: "A", value: "a" }] };
  const old = await post({
    content: "a",
    components: [row(button("go"), button("off", { disabled: true })), row(select)],
  });
  await expect(ann.press(old, "off")).rejects.toThrow("disabled");
  await expect(ann.choose(old, "Pick", ["b"])).rejects.toThrow("not on offer");
  await expect(ann.choose(old, "Pick", [])).rejects.toThrow("1 to 1");
  expect((await receive(() => ann.choose(old, "Pick", ["a"]))).interaction.values).toEqual(["a"]);
  await general.messages.edit(old.id, { components: [] });
  await expect(ann.press(discord.messages(channel)[0], "go")).rejects.toThrow("no button");
  const { interaction, answer } = await receive(() => ann.press(old, "go"));
  await interaction.deferUpdate();
  await interaction.editReply("stale");
  expect((await answer).message).toMatchObject({ id: old.id, content: "stale" });
  discord.deleteMessage(old);
  expect(await codeOf(general.messages.edit(old.id, "a"))).toBe(10008);
  await expect(ann.press(old, "go")).rejects.toThrow("deleted");
});
