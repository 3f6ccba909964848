import { afterAll, expect, test } from "vitest";
import { HOUR, MINUTE } from "../../src/time/units.ts";
import { openClub, textOf } from "../support/club.ts";

const club = await openClub({ pictures: true });
afterAll(() => club.close({ faults: true }));
const { discord } = club;
const eventually = (look) => expect.poll(look, { timeout: 40_000 });
const saying = (place, words) =>
  club
    .posts(place)
    .map(textOf)
    .filter((text) => text.includes(words));
const isPost = ({ method, route }) => method === "POST" && route === "/channels/{channel_id}/messages";

test.each([{ status: 500 }, { status: 403, code: 40004 }])(
  "while every post is answered %j no turn passes, nobody is absent, and health says so",
  async (fault) => {
    const people = club.people("Ann", "Ben");
    const channel = await club.lobby(people, { turn: "10m" });
    const mend = discord.intercept((request) => (isPost(request) ? fault : undefined));
    await people[0].command(channel, "match start");
    for (let turns = 0; turns < 3; turns++) {
      await eventually(() => club.bot.store.outbox.lanesFailing()).toBe(3);
      club.skip(11 * MINUTE);
      await eventually(async () => (await club.record(channel)).deadline).toBeGreaterThan(club.now());
    }
    await eventually(() => club.bot.ailments()).toEqual(["no message is getting through to Discord"]);
    await club.restart();
    mend();
    club.skip(MINUTE);
    await eventually(() => saying(channel, "went out late")).toHaveLength(1);
    await club.quiet();
    expect(await club.bot.ailments()).toEqual([]);

    const { turn, deadline, seats } = await club.record(channel);
    expect([turn, seats[0].person.missed, seats[1].person.missed]).toEqual([1, 0, 0]);
    expect(deadline - club.now()).toBeGreaterThan(9 * MINUTE);
    for (const place of [channel, ...people.map(({ dm }) => dm)]) {
      expect(saying(place, "so this turn waits")).toHaveLength(1);
      expect(textOf(club.last(place))).toContain(`<t:${Math.floor(deadline / 1000)}:`);
    }
    await club.pass(10 * MINUTE);
    expect((await club.record(channel)).turn).toBe(2);
    await club.bot.service.moderate((await club.record(channel)).id, {
      motion: "cancel",
      by: "a moderator",
      guildId: channel.guildId,
    });
    await club.quiet();
  },
);

test("a turn that is delivered on time costs its match one commit for the turn, and none for its messages", async () => {
  const people = club.people("Ann", "Ben", "Cat", "Dan");
  const channel = await club.match(people, { turn: "10m" });
  const { id } = await club.record(channel);
  const revision = async () => (await club.bot.store.matches.load(id)).revision;
  const before = await revision();
  await club.pass(10 * MINUTE);
  expect([await revision(), (await club.snapshot(channel, people[0])).viewOut]).toEqual([before + 1, true]);
});

test("in quarantine a new player is told in the channel, plays from there, and is never marked absent", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.lobby([ann], { turn: "10m" });
  const mend = discord.intercept(({ route }) =>
    route === "/users/@me/channels" ? { status: 403, code: 20026 } : undefined,
  );
  await ben.command(channel, "match join");
  await ann.command(channel, "match start");
  await club.quiet();
  expect(saying(channel, "I can't DM you")).toEqual([expect.stringMatching(`<@${ben.id}>.*no fault of yours`)]);
  expect(club.logs.some(({ level, msg }) => level === 50 && msg.includes("quarantined"))).toBe(true);
  await club.allReady(channel, [ann]);
  await club.pass(10 * MINUTE);
  expect(club.last(channel).content).toContain(`<@${ben.id}>`);
  expect((await club.record(channel)).seats[1].person.missed).toBe(0);
  expect(textOf((await ben.press(club.last(channel), "My turn")).message)).toContain("Turn 2 of");
  mend();
  await club.allReady(channel, [ann, ben]);
  expect(saying(ben.dm, "Turn 3 of")).toHaveLength(1);
});

test.each([400001, 20009])(
  "a picture refused with %i leaves the words of the turn, the recap and /map",
  async (code) => {
    const [ann] = club.people("Ann");
    const mend = discord.intercept(({ files }) => (files > 0 ? { status: 400, code } : undefined));
    const channel = await club.match([ann]);
    const { message } = await ann.command(channel, "map");
    mend();
    for (const sent of [club.last(ann.dm), club.last(channel), message]) {
      expect(sent.attachments).toEqual([]);
      expect(textOf(sent)).toMatch(/Turn 1 of.*Discord refused the picture/s);
    }
    expect(await club.record(channel)).not.toHaveProperty("channelLost");
  },
);

test("a card that may be edited no more, which Discord says with a 429, is posted anew", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.lobby([ann]);
  const old = club.last(channel).id;
  const mend = discord.intercept(({ method, channelId }) =>
    method === "PATCH" && channelId ? { status: 429, code: 30046, retryAfter: HOUR / 1000 } : undefined,
  );
  await ben.command(channel, "match join");
  await club.quiet();
  mend();
  expect(club.posts(channel).map((card) => [card.id === old, textOf(card).includes("Ben")])).toEqual([[false, true]]);
});
