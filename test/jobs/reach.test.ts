import { PermissionFlagsBits as Can, REST, Routes } from "discord.js";
import { afterAll, expect, test } from "vitest";
import { startBot } from "../../src/bot.ts";
import { printerFor } from "../../src/discord/message.ts";
import { DiscordCourier } from "../../src/discord/transport/courier.ts";
import { BUSY_PATIENCE, drainLane } from "../../src/jobs/delivery.ts";
import { USUAL_PERMISSIONS } from "../../src/playground/stand-in/world.ts";
import { laneOf } from "../../src/store/keys.ts";
import { DAY, HOUR, MINUTE } from "../../src/time/units.ts";
import { openClub, textOf } from "../support/club.ts";

const club = await openClub({ pictures: true });
afterAll(() => club.close());
const { discord } = club;
const restWith = (token) => new REST({ api: discord.apiUrl, retries: 0 }).setToken(token);
const LOST = "I can no longer post in";
const told = (place, words) => club.posts(place).filter((message) => textOf(message).includes(words)).length;
const refusals = ({ id }) => discord.requests.filter(({ channelId, status }) => channelId === id && status >= 400);

async function thread() {
  const body = { name: "match", type: 11 };
  return restWith(discord.token).post(Routes.threads(club.channel().id), { body });
}

async function host(channel, options = {}) {
  const [person] = club.people("Ann");
  await person.command(channel, "match new", { bots: "scripted", ...options });
  await club.quiet();
  return person;
}

async function playingIn(channel) {
  const person = await host(channel);
  await person.command(channel, "match start");
  await club.quiet();
  return person;
}

const permit = (bits) => (channel) => discord.setBotPermissions(channel, bits);
const inGuild = (guild) => () => discord.addChannel("room", { guild });

// Every `quiet` below also shows that nothing is left to retry.
test.each([
  { what: "a deleted channel", place: club.channel, lose: discord.deleteChannel },
  { what: "a removed bot", place: inGuild("Fickle"), lose: discord.removeBot, mend: discord.inviteBot },
  { what: "a hidden channel", place: club.channel, lose: permit(0), mend: permit(USUAL_PERMISSIONS) },
  {
    what: "a lost Attach Files",
    place: club.channel,
    lose: permit(USUAL_PERMISSIONS & ~Can.AttachFiles),
    mend: permit(USUAL_PERMISSIONS),
  },
  {
    what: "a lost Send Messages in Threads",
    place: thread,
    lose: (it) => permit(USUAL_PERMISSIONS & ~Can.SendMessagesInThreads)({ id: it.parent_id }),
    mend: (it) => permit(USUAL_PERMISSIONS)({ id: it.parent_id }),
  },
  {
    what: "a locked thread",
    place: thread,
    lose: (it) => discord.setThread(it, { archived: true, locked: true }),
    mend: (it) => discord.setThread(it, { locked: false }),
  },
])("after $what a match goes on by DM, its players are told once, and each recap is tried once", async (how) => {
  const channel = await how.place();
  const ann = await playingIn(channel);
  how.lose(channel);
  await club.allReady(ann.dm, [ann]);
  await club.allReady(ann.dm, [ann]);
  expect([told(ann.dm, LOST), told(ann.dm, "Turn 3 of"), refusals(channel).length]).toEqual([1, 1, 2]);
  if (how.mend) {
    how.mend(channel);
    await club.allReady(ann.dm, [ann]);
    expect(told(channel, "Turn 4 of")).toBe(1);
    expect(await club.record(channel)).not.toHaveProperty("channelLost");
  }
  await ann.command(ann.dm, "match cancel");
  await club.quiet();
});

test("a lobby or an exhibition that loses its channel is closed", async () => {
  const [lobby, show] = [club.channel(), club.channel()];
  const ann = await host(lobby);
  const [ben] = club.people("Ben");
  await ben.command(show, "match watch", { pace: "1m", bots: "scripted" });
  await club.quiet();
  for (const channel of [lobby, show]) discord.deleteChannel(channel);
  await club.bot.service.apply((await club.record(lobby)).id, { type: "join", person: { id: ben.id, name: "Ben" } });
  await club.pass(MINUTE);
  for (const channel of [lobby, show]) expect((await club.record(channel)).phase).toBe("cancelled");
  for (const person of [ann, ben]) expect(told(person.dm, "Its lobby is closed")).toBe(1);
});

test("an archived thread is reopened by a new card, since the old one cannot be edited", async () => {
  const channel = await thread();
  const ann = await host(channel);
  discord.setThread(channel, { archived: true });
  await ann.command(ann.dm, "match start");
  await club.quiet();
  expect([told(channel, "This match has started"), told(channel, "has begun"), told(ann.dm, LOST)]).toEqual([1, 1, 0]);
  expect(discord.world.channels[channel.id].thread.archived).toBe(false);
  expect(told(channel, "Press **Join**")).toBe(0);
  await ann.command(channel, "match cancel");
});

test("one message that Discord rejects is dropped, and costs no lobby its channel", async () => {
  const channel = club.channel();
  const mend = discord.intercept(({ channelId }) => channelId === channel.id && { status: 400, code: 200000 });
  await host(channel);
  mend();
  expect(refusals(channel)).toHaveLength(1);
  expect((await club.record(channel)).phase).toBe("lobby");
});

test("a member who left is absent like any other, and a match that nobody can reach sleeps and closes", async () => {
  const [ben, cat] = club.people("Ben", "Cat");
  const channel = await club.match([ben, cat], { turn: "2m" });
  discord.removeMember(cat);
  for (let turn = 1; turn <= 2; turn++) {
    await club.allReady(channel, [ben]);
    await club.pass(2 * MINUTE);
  }
  expect(told(channel, "I can't DM you. You can")).toBe(1);
  expect((await club.record(channel)).seats[1]).toMatchObject({
    person: { dmsClosed: true },
    computer: { caretaker: true },
  });

  discord.removeMember(ben);
  discord.deleteChannel(channel);
  for (let turn = 3; turn <= 4; turn++) await club.pass(2 * MINUTE);
  expect((await club.record(channel)).halt.kind).toBe("asleep");
  await club.pass(HOUR);
  expect((await club.record(channel)).phase).toBe("cancelled");
});

/** Two letters owed to Eve, no worker, and a way to try her lane once at any later time. */
async function owing() {
  const [dan, eve] = club.people("Dan", "Eve");
  const channel = await club.match([dan, eve]);
  await club.bot.stop();
  let skew = 0;
  club.bot = await startBot({ ...club.plan, role: "gateway", now: () => club.now() + skew });
  const { service, store } = club.bot;
  const lane = laneOf((await club.record(channel)).id, eve);
  for (const text of ["First", "Second"]) await dan.command(channel, "send", { to: "blue", text });
  const { log } = club.plan;
  /** Gives the text of the letter that is still at the head of the lane. */
  async function attempt(after, { fault, token = discord.token, print = printerFor({}, log) } = {}) {
    skew += after;
    const mend = discord.intercept(() => fault);
    const office = { rest: restWith(token), read: service.read, addresses: store.addresses, print, log };
    await drainLane(service, store.outbox, new DiscordCourier(office), lane);
    mend();
    return (await store.outbox.head(lane))?.envelope.post.letter.text;
  }
  return { eve, attempt };
}

const WRITE_LIMIT = { fault: { status: 400, code: 20028 } };

test("no outage, block or bad token drops a message, however long it lasts", async () => {
  const { eve, attempt } = await owing();
  const faults = [{ status: 503 }, { status: 403 }, { status: 403, code: 40333 }, { status: 400, code: 40003 }];
  for (const trouble of [...faults.map((fault) => ({ fault })), { token: "revoked" }]) {
    expect(await attempt(0, WRITE_LIMIT)).toBe("First");
    for (const wait of [0, 30 * DAY]) expect(await attempt(wait, trouble)).toBe("First");
  }
  expect(await attempt(0)).toBeUndefined();
  expect([told(eve.dm, "First"), told(eve.dm, "Second")]).toEqual([1, 1]);
  await club.restart();
});

test.each([
  { what: "a recipient who stays busy", trouble: WRITE_LIMIT },
  { what: "a message that cannot be written", trouble: { print: () => Promise.reject(new Error("Our bug")) } },
])("$what is given up after an hour, and what waited behind gets one try", async ({ trouble }) => {
  const { eve, attempt } = await owing();
  expect(await attempt(0, trouble)).toBe("First");
  expect(await attempt(BUSY_PATIENCE / 2, trouble)).toBe("First");
  expect(await attempt(BUSY_PATIENCE / 2, trouble)).toBeUndefined();
  expect(told(eve.dm, "a letter from")).toBe(0);
  await club.restart();
});
