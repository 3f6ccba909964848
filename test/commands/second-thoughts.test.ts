import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { SECOND_TAP_MS } from "../../src/discord/interactions/second-tap.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { draftOf, ground, said } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

async function table() {
  const [ann, ben] = club.people("Ann", "Ben");
  const channel = await club.match([ann, ben]);
  return {
    ann,
    channel,
    ...(await ground(club, channel, ann)),
    order: async (orders) => (await ann.command(channel, "order", { orders })).message,
    draft: () => draftOf(club, channel, ann),
  };
}

const textIn = (modal) => modal.components[0].component.value;

test("an order that is not understood is no played turn, and can be mended", async () => {
  const { ann, channel, order, draft, home } = await table();
  const refusal = await order(`deplyo 2 ${home}`);
  expect(textOf(refusal)).toMatch(/Nothing was saved.*did you mean "deploy"/s);
  expect((await club.snapshot(channel, ann)).played).toBe(false);
  const { modal } = await ann.press(refusal, "Mend the text");
  await ann.submit(modal, { orders: textIn(modal).replace("deplyo", "deploy") });
  expect(await draft()).toEqual([`deploy 2 ${home}`]);
});

test("a typo in Edit as text loses neither the orders nor the text, even over a restart", async () => {
  const { ann, order, draft, home, near } = await table();
  const { modal } = await ann.press(await order(`deploy 2 ${home}`), "Edit as text");
  const typed = `deplyo 1 ${home}\nspy ${near}`;
  const { message } = await ann.submit(modal, { orders: typed });
  expect(await draft()).toEqual([`deploy 2 ${home}`]);
  await club.restart();
  const { modal: again } = await ann.press(message, "Mend the text");
  expect(textIn(again)).toBe(typed);
  await ann.submit(again, { orders: typed.replace("deplyo", "deploy") });
  expect(await draft()).toEqual([`deploy 1 ${home}`, `spy ${near}`]);
});

test("a second /move along a road gives the total, and a button to replace the first instead", async () => {
  const { ann, channel, order, draft, home, near } = await table();
  await order(`deploy 2 ${home}`);
  await ann.command(channel, "move", { from: home, to: near, troops: 3 });
  const { message } = await ann.command(channel, "move", { from: home, to: near, troops: 1 });
  expect(textOf(message)).toContain(`add up to **\`move 4 ${home} to ${near}\`**`);
  await ann.press(message, `Replace instead: move 1 ${home} to ${near}`);
  expect(await draft()).toEqual([`deploy 2 ${home}`, `move 1 ${home} to ${near}`]);
});

test("the sheet can be pasted back, as markup or as shown, with or without its line breaks", async () => {
  const { ann, channel, order, draft, home, near, far, neighbours } = await table();
  const attacks = neighbours.map((name) => `move 1 ${home} to ${name}`).slice(0, 2);
  await order(`trade blue 1 gold for 4 iron; deploy all ${home}; develop ${far}; spy ${near}; ${attacks.join(";")}`);
  const orders = await draft();
  const { message } = await ann.command(channel, "orders");
  const markup = `${message.embeds[0].title}\n${message.embeds[0].description}`;
  const shown = markup.replace(/\*\*|`|-# /g, "");
  for (const text of [markup, shown, shown.replaceAll("\n", " ")]) {
    await ann.press(message, "Clear");
    expect(textOf(await order(text))).not.toContain("Not added");
    expect(await draft()).toEqual(orders);
  }
});

test.each(["Suggest", "Clear"])("%s can be undone", async (label) => {
  const { ann, order, draft, far } = await table();
  const { message } = await ann.press(await order(`spy ${far}`), label);
  expect(textOf(message)).toContain("**Undo** brings your orders back");
  expect(labelsOf((await ann.press(message, "Undo")).message)).not.toContain("Undo");
  expect(await draft()).toEqual([`spy ${far}`]);
});

test.each([
  [["Trade", "Back"], "Suggest"],
  [["Ready"], "Not ready"],
])("after %j, a second tap that lands on %s does nothing until it is pressed again", async (labels, second) => {
  const { ann, channel, order, far } = await table();
  const seat = async () => {
    const { view, ready } = await club.snapshot(channel, ann);
    return [view.draft, ready];
  };
  let message = await order(`spy ${far}`);
  const start = club.now();
  const clock = vi.spyOn(club.bot.service, "now").mockReturnValue(start);
  onTestFinished(() => clock.mockRestore());
  for (const label of labels) ({ message } = await ann.press(message, label));
  const before = await seat();
  clock.mockReturnValue(start + 700);
  expect(await said(ann.press(message, second))).toContain("only just appeared");
  expect(await seat()).toEqual(before);
  clock.mockReturnValue(start + SECOND_TAP_MS);
  await ann.press(message, second);
  expect(await seat()).not.toEqual(before);
});

test.each([
  ["Ready", {}],
  ["🛡️ Hold", { game: "conquest", bots: "dumb", turn: "1h", points: 100 }],
])("a double tap on %s does not play the next turn, whose message is a new one", async (label, options) => {
  const [ann] = club.people("Ann");
  const channel = await club.match([ann], options);
  const first = club.last(ann.dm);
  const start = club.now();
  const clock = vi.spyOn(club.bot.service, "now").mockReturnValue(start);
  onTestFinished(() => clock.mockRestore());
  await ann.press(first, label);
  await club.quiet();
  const next = club.last(ann.dm);
  expect(next.id).not.toBe(first.id);
  clock.mockReturnValue(start + 700);
  expect(await said(ann.press(next, label))).toContain("only just appeared");
  expect(await club.snapshot(channel, ann)).toMatchObject({ match: { turn: 2 }, played: false });
  clock.mockReturnValue(start + SECOND_TAP_MS);
  await ann.press(next, label);
  await club.quiet();
  expect((await club.record(channel)).turn).toBe(3);
});
