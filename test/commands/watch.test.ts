import { afterAll, expect, test } from "vitest";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { said } from "./scene.ts";

const club = await openClub({ pictures: true });
afterAll(() => club.close());

async function exhibition(host, options) {
  const channel = club.channel();
  const answer = await said(host.command(channel, "match watch", options));
  await club.quiet();
  return { channel, answer };
}

test("an exhibition starts at once with no seat for anyone, and only its host stops it", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const { channel, answer } = await exhibition(ann);
  expect(answer).toContain("every 30 seconds");
  expect(textOf(club.posts(channel)[0])).toContain("an exhibition of Territory");
  expect((await club.record(channel)).seats.map(({ computer }) => Boolean(computer))).toEqual([true, true, true, true]);
  for (const person of [ann, ben])
    expect(await said(person.command(channel, "match join"))).toContain("Only computers");
  expect(await said(ben.command(channel, "match watch"))).toContain("already has a match");
  expect(await said(ben.command(channel, "match cancel"))).toContain("Only its host");
  expect(await said(ann.command(channel, "match cancel"))).toContain("is cancelled");
  await club.quiet();
  expect(textOf(club.last(channel))).toContain("cancelled by its host");
  expect(club.posts(ann.dm)).toEqual([]);
  expect(await said(ben.command(channel, "match new"))).toContain("You are hosting");
});

test("each turn waits out its pace, then shows the channel exact troops and moves, even under deep fog", async () => {
  const [ann] = club.people("Ann");
  const { channel } = await exhibition(ann, { pace: "an hour", fog: "deep" });
  await club.pass(50 * 60_000);
  expect(club.posts(channel)).toHaveLength(1);
  for (let turn = 0; turn < 4; turn++) await club.pass(3_600_000);
  const recaps = club.posts(channel);
  expect(recaps).toHaveLength(5);
  expect(recaps.flatMap(labelsOf)).toEqual(["Standings and terms", ...Array(4).fill("Full story")]);
  expect(await said(ann.press(recaps[0], "Standings and terms"))).toMatch(/Standings.*You see every troop/s);
  const stories = [];
  for (const recap of recaps.slice(1)) stories.push(await said(ann.press(recap, "Full story")));
  for (const [index, story] of stories.entries()) expect(story).toContain(recaps[index + 1].content.split("\n")[0]);
  expect(stories.join()).toMatch(/neutral \*\*\w+\*\*, \d+ against [1-3]\./);
  expect(stories[0].match(/^> 💭 \w/gm)).toHaveLength(4);
  const alts = recaps.map(({ attachments }) => attachments[0].description);
  for (const alt of alts) expect(alt.match(/\b\d+ troops?/g)).toHaveLength(15);
  expect(alts.join()).toMatch(/Moves: (Red|Blue|Green|Yellow) \d+ from/);
  expect(await said(ann.command(channel, "match status"))).not.toContain("ready");
  await ann.command(channel, "match cancel");
});

test("a pace that is too short or unreadable, or a DM, starts nothing", async () => {
  const [ann] = club.people("Ann");
  for (const [pace, cause] of [
    ["5s", "from 10 seconds"],
    ["15", "Add a unit"],
    ["soon", "can't read"],
  ]) {
    const { channel, answer } = await exhibition(ann, { pace });
    expect(answer).toContain(cause);
    expect(club.posts(channel)).toEqual([]);
  }
  expect(await said(ann.command(ann.dm, "match watch"))).toContain("/match watch in a server");
});

test("a match that its people left stays in the fog, and plays out with one recap", async () => {
  const [ann] = club.people("Ann");
  const channel = await club.match([ann]);
  const { service } = club.bot;
  const { id } = await club.record(channel);
  const before = club.posts(channel).length;
  await service.apply(id, { type: "leave", by: ann.id });
  const { phase, view } = (await service.read.publicMatch(id)).value;
  expect(phase).toBe("playing");
  expect(view.regions.filter(({ troops }) => troops !== undefined)).toEqual([]);
  await club.quiet();
  const [left, ...recaps] = club.posts(channel).slice(before);
  expect(textOf(left)).toContain("has left");
  expect(recaps.map(textOf)).toEqual([expect.stringContaining("is over"), expect.stringContaining("The finale")]);
  expect(recaps[0].attachments[0].description).not.toContain("Moves:");
});
