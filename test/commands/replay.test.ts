import { afterAll, expect, test } from "vitest";
import { seedHash } from "../../src/games/random.ts";
import { parseReplay } from "../../src/replay/replay-text.ts";
import { verify } from "../../src/replay/verify.ts";
import { openClub, textOf } from "../support/club.ts";
import { said, voteToDraw } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

/** The files of a private answer, as text, by extension. */
async function filesOf(answering) {
  const { message } = await answering;
  expect(message.flags & 64).toBe(64);
  const read = async ({ filename, url }) => [filename.split(".").at(-1), await (await fetch(url)).text()];
  return Object.fromEntries(await Promise.all(message.attachments.map(read)));
}

const footerOf = (post) => post.embeds.at(-1).footer.text;

/** As a spectator would do it: the first post's footer, pasted whole, and the last post's seed. */
function expectProof(channel, json) {
  const replay = parseReplay(json).value;
  const proof = verify(replay, footerOf(club.posts(channel)[0]));
  expect(proof.reason).toBeUndefined();
  expect(textOf(club.last(channel))).toContain(`Seed: ${replay.seed}`);
  return replay;
}

test("a match of Territory verifies against the channel's hash, and its letters stay private", async () => {
  const [ann, ben, eve] = club.people("Ann", "Ben", "Eve");
  const channel = await club.match([ann, ben]);
  const { name, id } = await club.record(channel);
  await ann.command(channel, "send", { to: "blue", text: "Meet me at dawn" });
  await club.allReady(channel, [ann, ben]);
  for (const asking of [eve.command(channel, "replay"), ann.command(ann.dm, "replay", { match: id })])
    expect(await said(asking)).toContain("is not over");
  expect(await ann.suggest(channel, "replay", { match: "" }, "match")).toEqual([]);
  await voteToDraw(club, channel, [ann, ben]);

  const { json, html } = await filesOf(eve.press(club.last(channel), "Replay"));
  expect(expectProof(channel, json)).toMatchObject({ name, drawn: true, letters: [] });
  expect(html).toContain("<!doctype html>");
  for (const secret of ["Meet me at dawn", ann.id, channel.id]) expect(json + html).not.toContain(secret);

  const elsewhere = club.discord.addChannel("other", { guild: "Another server" });
  expect(await eve.suggest(elsewhere, "replay", { match: "" }, "match")).toEqual([]);
  for (const match of [id, name]) expect(await said(eve.command(elsewhere, "replay", { match }))).toContain("no match");
  expect(await said(eve.command(elsewhere, "replay", { match: "pale_horn" }))).toContain("“pale\\_horn”");
  expect((await filesOf(ben.command(elsewhere, "replay", { match: ` ${name.toUpperCase()}` }))).json).toBe(json);

  await ann.command(channel, "match new");
  const offered = await eve.suggest(channel, "replay", { match: name.slice(0, 4) }, "match");
  expect(offered).toEqual([{ name: expect.stringContaining(`${name} · Territory`), value: id }]);
  expect((await filesOf(eve.command(channel, "replay"))).json).toBe(json);
});

test("letters that the lobby said would be opened are in both files", async () => {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], { "open-letters": true });
  await ann.command(channel, "send", { to: "blue", text: "Meet me at dawn" });
  await voteToDraw(club, channel, [ann, ben]);
  const { json, html } = await filesOf(ann.command(ann.dm, "replay"));
  expect(expectProof(channel, json).letters).toEqual([{ from: "red", to: "blue", turn: 1, text: "Meet me at dawn" }]);
  expect(html).toContain("Meet me at dawn");
});

test("a match of The Conquest verifies against the channel's hash, and has no page", async () => {
  const [ann] = club.people("Ann");
  const channel = await club.match([ann], { game: "conquest", turn: "1m", bots: "dumb", stages: 3 });
  await ann.press(club.last(ann.dm), "🛡️ Hold");
  while ((await club.record(channel)).phase === "playing") await club.pass(60_000);
  const files = await filesOf(ann.command(channel, "replay"));
  expect(Object.keys(files)).toEqual(["json"]);
  expect(expectProof(channel, files.json).turns[0].orders.sun1).toEqual(["hold"]);
});

test("an exhibition's live card leaves the hash standing, and a cancelled match gives its seed but no replay", async () => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  await ann.command(channel, "match watch", { game: "conquest", bots: "dumb" });
  await club.quiet();
  const promised = structuredClone(club.posts(channel)[0]);
  while ((await club.record(channel)).turn < 3) await club.pass(10_000);
  await ann.command(channel, "match cancel");
  await club.quiet();
  expect(club.posts(channel)[0]).toEqual(promised);
  const [, seed] = /Seed: (\w+)/.exec(textOf(club.last(channel)));
  expect(footerOf(promised)).toContain(seedHash(seed));
  expect(await said(ann.command(channel, "replay"))).toContain("was cancelled");
});
