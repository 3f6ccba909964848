import { afterAll, expect, test } from "vitest";
import { checkDraft } from "../../src/games/territory/orders/check.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { draftOf } from "./scene.ts";

const club = await openClub({ pictures: true });
afterAll(() => club.close());

async function table(options) {
  const [ann, ben] = club.people("Ann", "Ben");
  // A tall map, as some twin lands are, would add a Whole map button.
  const channel = await club.match([ann, ben], { map: "continent", ...options });
  const { id } = club.last(ann.dm);
  const shown = () => club.posts(ann.dm).find((message) => message.id === id);
  const labels = (pattern) => labelsOf(shown()).filter((label) => pattern.test(label));
  const tap = (label) => ann.press(shown(), typeof label === "string" ? label : labels(label)[0]);
  async function attack() {
    await tap("Move");
    for (const origin of labels(/free$/)) {
      await tap(origin);
      if (labels(/^⚔️/).length > 0) return tap(/^⚔️/);
      await tap("Back");
    }
  }
  return { ann, ben, channel, shown, labels, tap, attack, draft: () => draftOf(club, channel, ann) };
}

test("the first DM teaches, and an attack is four taps on that one message, which keeps its news", async () => {
  const { ann, shown, labels, tap, attack, draft } = await table();
  expect(labelsOf(shown())).toEqual([
    "Attack",
    "Move",
    "Deploy",
    "Develop",
    "Spy",
    "Trade",
    "Write",
    "Orders",
    "Ready",
    "Details",
  ]);
  const { content, attachments } = shown();
  const messages = club.discord.messages(ann.dm, ann).length;
  await attack();
  expect(shown().attachments).toEqual(attachments);
  expect(labels(/%$/)).toEqual([expect.stringMatching(/^1 · /), expect.stringMatching(/^2 · /)]);
  const menu = structuredClone(shown());
  await Promise.all([1, 2].map(() => ann.press(menu, labels(/^2 · /)[0])));
  expect(await draft()).toEqual([expect.stringMatching(/^move 2 /)]);
  expect(textOf(shown())).toMatch(/Your first turn.*your 2 against .*% *\*\* to win/s);
  expect(shown().attachments.map(({ description }) => description)).toEqual([expect.stringContaining("Moves: 2 from")]);
  await tap("Ready");
  expect([shown().content, club.discord.messages(ann.dm, ann).length]).toEqual([content, messages]);
  await tap("Report");
  expect(textOf(shown())).toContain("Where you stand");
  expect(textOf(shown())).not.toContain("Your regions");
  expect(textOf((await ann.press(shown(), "Details")).message)).toContain("Your regions");
});

test("Details on an old turn's message still tells of that turn's battles", async () => {
  const [ann] = club.people("Ann");
  const channel = await club.match([ann]);
  const { view } = await club.snapshot(channel, ann);
  const isOwn = (id) => view.regions[id].owner === view.seat;
  const home = view.board.find(({ neighbours }, id) => isOwn(id) && !neighbours.every(isOwn));
  const to = view.board[home.neighbours.find((id) => !isOwn(id))].name;
  await ann.command(channel, "move", { from: home.name, to, troops: 2 });
  await club.allReady(channel, [ann]);
  const second = club.posts(ann.dm).findLast(({ content }) => content.includes("Turn 2 of"));
  expect(textOf(second)).toContain(`**${to}**`);
  expect(textOf(second)).not.toContain("luck");
  const details = async () => textOf((await ann.press(second, "Details")).message);
  const [battle] = /^-# You: 2 troops, luck .*/m.exec(await details());
  await club.allReady(channel, [ann]);
  expect(await details()).toMatch(/Turn 2 of 25, as you saw it/);
  expect(await details()).toContain(battle);
});

test("deploying, developing and spying offer only what can be paid for", async () => {
  const { tap, shown, labels, draft } = await table();
  for (const label of ["Deploy", /· has/, /troop/, "Develop", /^(?!Back)/]) await tap(label);
  expect(await draft()).toEqual([expect.stringMatching(/^deploy 1/), expect.stringMatching(/^develop/)]);
  for (const verb of ["Develop", "Spy"]) {
    await tap(verb);
    expect([textOf(shown()), labels(/./)]).toEqual([expect.stringContaining("can't"), ["Back"]]);
    await tap("Back");
  }
  for (const label of ["Clear", "Spy", /shows/]) await tap(label);
  expect(await draft()).toEqual([expect.stringMatching(/^spy/)]);
});

test("a trade is offered by taps, and the partner's sheet warns until it is answered", async () => {
  const { ann, ben, channel, shown, tap } = await table();
  for (const label of ["Trade", /Blue/]) await tap(label);
  expect(shown().components[0].components[0].options.map(({ value }) => value)).not.toContain("10 iron");
  await ann.choose(shown(), "You give", ["2 gold"]);
  await ann.choose(shown(), "You get", ["1 iron"]);
  expect(textOf(shown())).toContain("`trade blue 2 gold for 1 iron` · not answered yet");
  const { message } = await ben.command(channel, "orders");
  expect(textOf(message)).toContain("awaits your answer");
  const accept = labelsOf(message).find((label) => label.startsWith("Accept"));
  expect(textOf((await ben.press(message, accept)).message)).not.toContain("awaits your answer");
});

test("Write leads to those who can be written to, and is absent with no press", async () => {
  const { ann, ben, tap } = await table();
  await tap("Write");
  await tap(/Blue/);
  await ann.submit((await tap("Write a letter")).modal, { text: "Peace?" });
  await club.quiet();
  expect(textOf(club.last(ben.dm))).toContain("Peace?");
  expect((await table({ press: "none" })).labels(/Write/)).toEqual([]);
});

test("a suggestion fills the sheet with orders that run, and neither answers nor drops a trade", async () => {
  const { ann, ben, channel, tap } = await table();
  await ann.command(channel, "trade", { with: "blue", give: "nothing", get: "1 iron" });
  await ben.command(channel, "trade", { with: "red", give: "2 gold", get: "nothing" });
  for (const label of ["Orders", "Suggest"]) await tap(label);
  const { view } = await club.snapshot(channel, ann);
  expect(view.draft.length).toBeGreaterThan(1);
  expect(view.draft[0]).toMatchObject({ type: "trade", get: { iron: 1 } });
  expect(checkDraft(view).lines.filter(({ problem }) => problem)).toEqual([]);
  expect(view.offers.map(({ status }) => status)).toEqual(["open", "open"]);
});

test("a suggestion advises a peace, which is made only by the player's own tap", async () => {
  const { ann, ben, channel, tap, shown, labels } = await table();
  const seen = async (person) => (await club.snapshot(channel, person)).view;
  const sent = await ben.command(channel, "send", { to: "red", text: "peace for 4 turns?" });
  await ben.press(
    sent.message,
    labelsOf(sent.message).find((label) => /peace/i.test(label)),
  );
  for (const label of ["Orders", "Suggest"]) await tap(label);
  expect(textOf(shown())).toMatch(/Accept the peace that .*Blue offers/);
  expect((await seen(ann)).pacts ?? []).toEqual([]);
  await tap(labels(/^Accept/)[0]);
  expect((await seen(ann)).pacts).toMatchObject([{ from: "blue", terms: { type: "peace", turns: 4 } }]);
});

test("a peace that it advises offering is one tap, below the sheet's own buttons", async () => {
  const ann = club.people("Ann")[0];
  const channel = await club.match([ann], { bots: "scripted" });
  let offer = "";
  let sheet = () => undefined;
  for (let turn = 1; turn <= 8 && !offer; turn++) {
    if (turn > 1) await club.allReady(channel, [ann]);
    const { id } = club.posts(ann.dm).findLast((post) => labelsOf(post).includes("Orders"));
    sheet = () => club.posts(ann.dm).find((post) => post.id === id);
    for (const label of ["Orders", "Suggest"]) await ann.press(sheet(), label);
    offer = labelsOf(sheet()).find((label) => label.startsWith("Offer "));
  }
  expect(labelsOf(sheet()).at(-1)).toMatch(/^Offer .* peace for 6 turns$/);
  await ann.press(sheet(), offer);
  expect((await club.snapshot(channel, ann)).view.proposals).toMatchObject([{ terms: { type: "peace", turns: 6 } }]);
});

test("any order of the longest draft can be removed from some page", async () => {
  const { ann, channel, tap, shown, labels } = await table();
  const [{ name }] = (await club.snapshot(channel, ann)).view.board;
  const orders = Array.from({ length: 60 }, (_, index) => `deploy ${index + 1} ${name}`);
  await ann.command(channel, "order", { orders: orders.join(";") });
  const offered = new Set();
  for (await tap("Orders"); ; await tap(/^More/)) {
    for (const { label } of shown().components[3].components[0].options) offered.add(label);
    if (labels(/^More/).length === 0) break;
  }
  expect([...offered]).toEqual(orders);
});

test("a deploy and an attack are three taps from the DM, and Ready is the fourth", async () => {
  const { ann, channel, tap, shown, labels, draft } = await table();
  const { iron } = (await club.snapshot(channel, ann)).view;
  await tap("Attack");
  const [target] = labels(/% with \d+$/);
  const [, name, chance, troops] = /^(\S+) · (\d+%) with (\d+)$/.exec(target);
  await tap(target);
  expect(textOf(shown())).toContain("is a recruit, deployed for 1 iron");
  await tap(`${troops} · ${chance}`);
  const [deploy, ...moves] = await draft();
  expect(deploy).toMatch(new RegExp(`^deploy ${iron} `));
  expect(moves.reduce((sum, move) => sum + Number(move.split(" ")[1]), 0)).toBe(Number(troops));
  expect(moves.filter((move) => !move.endsWith(`to ${name}`))).toEqual([]);
  expect(textOf(shown())).toContain(`**${chance}** to win`);
  await tap("Ready");
  expect((await club.snapshot(channel, ann)).ready).toBe(true);
});
