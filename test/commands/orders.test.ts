import { afterAll, expect, test } from "vitest";
import { MAX_ORDERS } from "../../src/games/territory/limits.ts";
import { connectRedis } from "../../src/store/connect.ts";
import { keys } from "../../src/store/keys.ts";
import { DAY } from "../../src/time/units.ts";
import { openClub, textOf } from "../support/club.ts";
import { draftOf, ground, said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

async function table(options) {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben], options);
  const draft = () => draftOf(club, channel, ann);
  const order = (orders) => ann.command(channel, "order", { orders });
  return { ann, ben, channel, draft, order, ...(await ground(club, channel, ann)) };
}

test("each command adds its order, from a suggestion, a suggestion's label or typed text", async () => {
  const { ann, channel, draft, home, own, near, far, neighbours } = await table();
  const regions = (choices) => choices.map(({ name }) => name.split(" · ")[0]);
  const froms = await ann.suggest(channel, "move", { from: "" }, "from");
  expect(regions(froms)).toEqual(own);
  const from = froms[own.indexOf(home)];
  const tos = await ann.suggest(channel, "move", { from: from.value, to: "" }, "to");
  expect(regions(tos)).toEqual(neighbours);
  await said(ann.command(channel, "move", { from: from.value, to: tos[0].value, troops: 1 }));
  await said(ann.command(ann.dm, "deploy", { region: from.name, troops: 1 }));
  await said(ann.command(channel, "develop", { region: ` ${home.toUpperCase()} ` }));
  await said(ann.command(channel, "spy", { region: far.toLowerCase() }));
  expect((await draft()).sort()).toEqual([
    `deploy 1 ${home}`,
    `develop ${home}`,
    `move 1 ${home} to ${near}`,
    `spy ${far}`,
  ]);
});

test("good orders stand beside bad ones, and each bad one is given its cause", async () => {
  const { order, draft, home, near, far } = await table();
  const answer = await said(order(`spy ${far}; dance; move -3 ${home} to ${near}; deploy 0 ${home}; spy Qqqqq`));
  expect(answer.match(/Not added/g)).toHaveLength(4);
  expect(await draft()).toEqual([`spy ${far}`]);
  expect(await said(order(`move 1 ${home} to ${far}`))).toContain("will not run");
});

test("an edit that changes nothing says so", async () => {
  const { ann, order, far } = await table();
  const { message } = await ann.command(ann.dm, "orders");
  expect(await said(ann.press(message, "Clear"))).toContain("unchanged");
  await order(`spy ${far}`);
  expect(await said(order(`spy ${far}`))).toMatch(/unchanged|Saved/);
});

test("the sheet removes, rewrites and clears, and names an order that an edit has broken", async () => {
  const { ann, order, draft, home, near, far, troops } = await table();
  const { message } = await order(`deploy 1 ${home}; move ${troops} ${home} to ${near}`);
  expect(textOf(message)).not.toContain("will not run");
  expect(await said(ann.choose(message, "Remove an order", [`0|deploy 1 ${home}`]))).toContain("now **will not run");
  const { modal } = await ann.press(message, "Edit as text");
  await said(ann.submit(modal, { orders: "dance" }));
  expect(await draft()).toEqual([`move ${troops} ${home} to ${near}`]);
  await said(ann.submit((await ann.press(message, "Edit as text")).modal, { orders: `spy ${far}\n` }));
  expect(await draft()).toEqual([`spy ${far}`]);
  await said(ann.press(message, "Clear"));
  expect(await draft()).toEqual([]);
});

test("past a limit the draft stands and the text is handed back", async () => {
  const { order, draft, far } = await table();
  await order(`spy ${far}`);
  const answer = await said(order(`spy ${far};`.repeat(MAX_ORDERS + 1)));
  expect(answer).toContain(`at most ${MAX_ORDERS} orders`);
  expect(answer).toContain(`spy ${far};spy ${far};`);
  await said(order("*_*_*_*_*_*_*_*_*_*_*_*_*_*_*_x;".repeat(MAX_ORDERS)));
  expect(await draft()).toEqual([`spy ${far}`]);
});

test("no button, form or suggestion acts on a later turn, and typed text says which turn it joined", async () => {
  const { ann, ben, channel, order, draft, far } = await table();
  const sheet = structuredClone((await order(`spy ${far}`)).message);
  const { modal } = await ann.press(sheet, "Edit as text");
  const [{ value: region }] = await ann.suggest(channel, "spy", { region: "" }, "region");
  const [{ value: match }] = await ann.suggest(channel, "match cancel", { match: "" }, "match");
  await club.allReady(channel, [ann, ben]);
  expect(await said(order(`spy ${far}`))).toContain("this is for **turn 2**");
  for (const stale of [
    () => ann.press(sheet, "Clear"),
    () => ann.press(sheet, "Ready"),
    () => ann.choose(sheet, "Remove an order", [`0|spy ${far}`]),
    () => ann.submit(modal, { orders: "" }),
    () => ann.command(channel, "spy", { region }),
    () => ann.command(channel, "match cancel", { match }),
  ]) {
    expect(await said(stale())).toContain("That was for turn 1");
  }
  expect(await draft()).toEqual([`spy ${far}`]);
  expect((await club.snapshot(channel, ann)).ready).toBe(false);
});

test("ready twice is harmless, and a button or an edit unlocks it", async () => {
  const { ann, channel, order, far } = await table();
  const isReady = async () => (await club.snapshot(channel, ann)).ready;
  await ann.command(channel, "ready");
  const { message } = await ann.command(channel, "ready");
  expect(await isReady()).toBe(true);
  await said(ann.press(message, "Not ready"));
  expect(await isReady()).toBe(false);
  await said(ann.command(channel, "ready"));
  expect(await said(order(`spy ${far}`))).toContain("no longer marked ready");
  expect(await isReady()).toBe(false);
});

test("/ready changes nothing until the view is out, and /map puts it out", async () => {
  const { ann, channel } = await table();
  const { id } = await club.record(channel);
  const redis = await connectRedis(club.redis.url);
  await redis.hdel(keys.match(id), "view:red");
  redis.disconnect();
  await club.bot.service.apply(id, { type: "view-out", personId: ann.id, turn: 1, out: false });
  expect(await said(ann.command(channel, "ready"))).toContain("not marked ready");
  await said(ann.command(channel, "map"));
  expect(await said(ann.command(channel, "ready"))).toContain("You are ready");
});

test("an onlooker, and a player of a match that has ended, change nothing and are told so", async () => {
  const { ann, ben, channel, order, far } = await table();
  const [eve] = club.people("Eve");
  const before = await club.record(channel);
  for (const name of ["orders", "ready", "map", "inbox", "match leave", "match cancel"]) {
    expect(await said(eve.command(channel, name))).toContain("not playing");
  }
  expect(await said(eve.press(club.last(channel), "My turn"))).toContain("not playing");
  expect(await eve.suggest(channel, "move", { from: "" }, "from")).toEqual([]);
  expect(await club.record(channel)).toEqual(before);
  for (const person of [ann, ben]) await person.command(channel, "match cancel");
  expect(await said(order(`spy ${far}`))).toContain("nothing was changed");
  expect(await said(ann.command(ann.dm, "ready"))).toContain("nothing was changed");
});

test("a name of any length is refused in a message that fits", async () => {
  const { ann, channel } = await table();
  const long = "*x".repeat(50);
  expect(await said(ann.command(channel, "spy", { region: long }))).not.toContain("Saved");
  expect(await said(ann.command(channel, "map", { match: long.repeat(60) }))).toContain("no match called");
});

test("with fixed deadlines, all being ready does not end the turn", async () => {
  const { ann, ben, channel } = await table({ fixed: true });
  await club.allReady(channel, [ann, ben]);
  expect((await club.record(channel)).turn).toBe(1);
  await club.pass(DAY);
  expect((await club.record(channel)).turn).toBe(2);
});
