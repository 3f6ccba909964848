import { once } from "node:events";
import { Events, GatewayIntentBits as Intent, REST } from "discord.js";
import { expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { button, logIn, row, scene, standIn } from "./scene.ts";

vi.setConfig({ testTimeout: 30_000 });

test("a wrong token gets 401 from REST and 4004 from the gateway", async () => {
  const discord = await standIn();
  await expect(logIn(discord, { token: "wrong" })).rejects.toMatchObject({ code: "TokenInvalid" });
  const { url } = await new REST({ api: discord.apiUrl }).setToken(discord.token).get("/gateway/bot");
  const socket = new WebSocket(url);
  await once(socket, "message");
  socket.send(JSON.stringify({ op: 2, d: { token: "wrong", intents: 1 } }));
  expect((await once(socket, "close"))[0]).toBe(4004);
});

test("a privileged intent is refused", async () => {
  await expect(logIn(await standIn(), { intents: [Intent.MessageContent] })).rejects.toThrow("disallowed intents");
});

test.each([
  ["Guilds", []],
  ["DirectMessages", ["from the bot", "in the DM"]],
  ["GuildMessages", [""]],
])("with the %s intent the bot hears %j", async (intent, expected) => {
  const { client, ann, channel, receive } = await scene({}, { intents: [Intent.Guilds, Intent[intent]] });
  const heard = [];
  client.on(Events.MessageCreate, (message) => heard.push(message.content));
  await client.users.send(ann.id, "from the bot");
  await ann.say(ann.dm, "in the DM");
  await ann.say(channel, "in the channel");
  await receive();
  expect(heard).toEqual(expected);
});

test("what happens while the gateway is down arrives on resuming", async () => {
  const { discord, client, ann } = await scene();
  discord.dropGateway();
  expect(discord.connected()).toBe(false);
  const arrival = once(client, Events.MessageCreate);
  await ann.say(ann.dm, "missed");
  expect((await arrival)[0].content).toBe("missed");
  expect(discord.logins).toEqual({ identified: 1, resumed: 1 });
});

test("a bot that logs in again gets replies and presses on its old messages, in a saved world too", async () => {
  const files = new Map();
  const { discord, client, ann } = await scene({ files });
  await client.users.send(ann.id, {
    components: [row(button("go"))],
    files: [{ name: "a.txt", attachment: Buffer.from("a") }],
  });
  await client.destroy();
  for (const place of [discord, await standIn({ files, world: JSON.parse(JSON.stringify(discord.world)) })]) {
    const again = await logIn(place);
    again.on(Events.InteractionCreate, (it) => it.update(it.customId));
    const [person] = place.people();
    const [letter] = place.messages(person.dm);
    const arrival = once(again, Events.MessageCreate);
    await person.say(person.dm, "yes", { replyTo: letter });
    expect((await arrival)[0].reference.messageId).toBe(letter.id);
    const { message } = await person.press(letter, "go");
    expect([message.content, String(place.file(message.attachments[0]))]).toEqual(["go", "a"]);
  }
});
