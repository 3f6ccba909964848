import { GifReader } from "omggif";
import { afterAll, expect, test } from "vitest";
import { DAY } from "../../src/time/units.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub({ pictures: true });
afterAll(() => club.close());

/** Gives the finale. */
async function draw(channel, people) {
  const { id } = await club.record(channel);
  for (const { id: by } of people) await club.bot.service.apply(id, { type: "vote", by, motion: "draw", yes: true });
  await club.quiet();
  return club.last(channel);
}

async function speak(person, finale, text) {
  const answer = await said(person.submit((await person.press(finale, "Closing words")).modal, { text }));
  await club.quiet();
  return answer;
}

test("the finale follows the last recap with a film and a chart, and each player has the last word once", async () => {
  const [ann, ben, eve] = club.people("Ann", "*Ben*", "Eve");
  const channel = await club.match([ann, ben]);
  expect(textOf(club.posts(channel)[0])).toMatch(/Broken pacts are revealed.*Letters and kept pacts stay private/s);
  for (let turn = 0; turn < 2; turn++) await club.allReady(channel, [ann, ben]);
  const finale = await draw(channel, [ann, ben]);
  const recap = club.posts(channel).at(-2);
  expect(textOf(recap)).toMatch(new RegExp(`is over.* VP.*fortress.*Seed: ${(await club.record(channel)).seed}`, "s"));
  expect(recap.attachments[0].description.match(/\b\d+ troops?/g)).toHaveLength(15);
  expect(textOf(finale)).toMatch(/The biggest swing.*Nobody broke a peace.*Red fought no battle/s);
  expect(labelsOf(finale)).toEqual(["Closing words", "Rematch", "Replay", "My review"]);
  expect(finale.attachments.map(({ filename }) => filename)).toEqual(["match.gif", "race.png"]);
  const film = new GifReader(Buffer.from(await (await fetch(finale.attachments[0].url)).arrayBuffer()));
  expect(film.numFrames()).toBe(4);

  expect(await said(eve.press(finale, "Closing words"))).toContain("Only those who played");
  expect(await speak(ben, finale, "# gg @everyone\n**Ann** wins")).toContain("on their way");
  expect(club.last(channel).content).toMatch(
    /Blue \(\\\*Ben\\\*\).*\n> \\# gg @\u200beveryone \\\*\\\*Ann\\\*\\\* wins$/,
  );
  expect(await said(ben.press(finale, "Closing words"))).toContain("already given");
  expect(await speak(ann, finale, "\u200b ")).toContain("no words");
  await club.pass(8 * DAY);
  expect(await said(ann.press(finale, "Closing words"))).toContain("too late");
});

test("Rematch opens one lobby on the same terms however many press it, under the server's rules", async () => {
  const [ann, ben, cat] = club.people("Ann", "Ben", "Cat");
  const channel = await club.match([ann, ben, cat], { fog: "deep", turn: "3h", "open-letters": true });
  const earlier = await club.record(channel);
  const finale = await draw(channel, [ann, ben, cat]);
  expect(textOf(finale)).toContain("no war to tell of");
  expect(finale.attachments).toEqual([]);

  const { servers } = club.bot.service;
  const other = await club.lobby([ann]);
  await servers.set(earlier.guildId, "limit", 1);
  expect(await said(ben.press(finale, "Rematch"))).toContain("allows 1 match");
  await ann.command(other, "match cancel");
  await servers.set(earlier.guildId, "limit", 50);

  const answers = await Promise.all([ann, ben].map((person) => said(person.press(finale, "Rematch"))));
  expect(answers.filter((answer) => answer.includes("You are hosting"))).toHaveLength(1);
  expect(await said(ann.press(finale, "Rematch"))).toContain("already have a seat");
  await club.quiet();
  const invitations = club.posts(channel).filter(({ content }) => content.includes(`<@${cat.id}>`));
  expect(invitations).toHaveLength(1);
  await cat.press(invitations[0], "Join the rematch");
  const { seed, options, terms, filler, seats, hostId } = await club.record(channel);
  expect(earlier).toMatchObject({ options, terms, filler });
  expect(seed).not.toBe(earlier.seed);
  expect(seats.flatMap(({ person }) => person?.name ?? []).sort()).toEqual(["Ann", "Ben", "Cat"]);
  await (hostId === ann.id ? ann : ben).command(channel, "match start");
  expect(await said(cat.press(finale, "Rematch"))).toContain("has already started");
});

test("opened letters are on the lobby card, and a substitute agrees to them first", async () => {
  const [ann, ben, eve] = club.people("Ann", "Ben", "Eve");
  for (const options of [{ press: "public" }, { game: "conquest" }]) {
    expect(await said(ann.command(club.channel(), "match new", { ...options, "open-letters": true }))).toContain(
      "letters to open",
    );
  }
  const channel = await club.match([ann, ben], { "open-letters": true });
  expect(textOf(club.posts(channel)[0])).toContain("Every letter is opened at the end");
  await ann.command(channel, "send", { to: "blue", text: "Between us" });
  await club.bot.service.apply((await club.record(channel)).id, { type: "leave", by: ben.id });
  const { message } = await eve.command(channel, "match join");
  expect(textOf(message)).toContain("Every letter is opened at the end");
  expect((await club.record(channel)).seats[1].person).toBeUndefined();
  expect(await said(eve.press(message, "Agree and take the seat"))).toContain("You are 🔷 Blue");
  expect(textOf(await draw(channel, [ann, eve]))).toContain("opens its 1 letter");
});
