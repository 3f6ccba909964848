import { afterAll, expect, test } from "vitest";
import { ALL_COLOURS } from "../../src/games/territory/rules.ts";
import { LETTER_LENGTH, PROCLAMATION_LENGTH } from "../../src/match/limits.ts";
import { draftOf, setScene } from "../commands/scene.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";

// Eight of the longest names on the largest map. Closing the club fails if the stand-in refused any message.
const club = await openClub();
afterAll(() => club.close());
const eight = () => club.people(...[..."*_~`|[@\\"].map((mark) => mark.repeat(32)));
const count = (text, part) => text.split(part).length - 1;
const listsOf = ({ components }) => components.flatMap((row) => row.components.filter(({ options }) => options));

/** Red holds so many regions, all rich in troops, and each of the rest goes to another player while they last. */
async function empire(people, size) {
  const channel = await club.match(people, { players: 8, length: 50 });
  await setScene(club, channel, ({ state }) => {
    const { position } = state;
    position.owners = position.owners.map((_, id) => Math.max(0, id + 1 - size));
    position.troops.fill(100);
    position.halfGold.fill(999);
    position.iron.fill(99);
    // No real match gets this far, so this one must not end for it.
    state.rules.domination = position.owners.length;
  });
  return channel;
}

async function pagesFrom(person, first) {
  const pages = [first];
  for (;;) {
    const more = labelsOf(pages.at(-1)).find((label) => label.startsWith("More"));
    if (!more) return pages;
    pages.push((await person.press(pages.at(-1), more)).message);
  }
}

test("each of 27 regions can be moved from, deployed in and developed by taps", async () => {
  const people = eight();
  const [ann] = people;
  const channel = await empire(people, 27);
  const { board } = (await club.snapshot(channel, ann)).view;
  const own = board.slice(0, 27).map(({ name }) => name);
  for (const verb of ["Move", "Deploy", "Develop"]) {
    let { message } = await ann.press((await ann.command(channel, "orders")).message, verb);
    const lists = listsOf(message);
    expect(lists.flatMap(({ options }) => options.map(({ label }) => label.split(" · ")[0]))).toEqual(own.toSorted());
    ({ message } = await ann.choose(message, lists[1].custom_id, [lists[1].options.at(-1).value]));
    while (!labelsOf(message).includes("Suggest")) ({ message } = await ann.press(message, labelsOf(message)[0]));
  }
  const last = own.toSorted().at(-1);
  expect((await draftOf(club, channel, ann)).toSorted()).toEqual([
    `deploy 1 ${last}`,
    `develop ${last}`,
    expect.stringContaining(`move 1 ${last} to`),
  ]);
  expect(await ann.suggest(channel, "deploy", { region: "" }, "region")).toHaveLength(25);
  for (const name of own) {
    const found = await ann.suggest(channel, "deploy", { region: name.slice(0, 1) }, "region");
    expect(found.map(({ name }) => name.split(" · ")[0])).toContain(name);
  }
  const { message: spying } = await people[1].press((await people[1].command(channel, "orders")).message, "Spy");
  expect(listsOf(spying).flatMap(({ options }) => options)).toHaveLength(board.length);
});

test("a busy turn of eight costs one message each and one recap, and all that was said can be read and answered", async () => {
  const people = eight();
  const [ann, ...others] = people;
  const channel = await empire(people, 23);
  const { board } = (await club.snapshot(channel, ann)).view;
  const act = (person, event) => club.bot.service.play(match.id, { by: person.id, turn: 1, ...event });
  const match = await club.record(channel);
  for (const [index, person] of others.entries()) {
    const target = ALL_COLOURS[1 + ((index + 1) % 7)];
    for (const enclosure of [
      { type: "peace", turns: 10 },
      { type: "attack", target },
      { type: "demand", gold: 99, iron: 99 },
    ])
      expect((await act(person, { type: "send", to: "red", text: "", enclosure })).ok).toBe(true);
    await person.command(channel, "send", { to: "red", text: `${"*".repeat(LETTER_LENGTH - 1)}§` });
    await person.command(channel, "trade", { with: "red", give: "10 gold 10 iron", get: "11 gold" });
  }
  const marches = board.flatMap(({ name, neighbours }) => neighbours.map((to) => `move 9 ${name} ${board[to].name}`));
  for (const [index, person] of people.entries()) {
    const own = board.filter((_, id) => Math.max(0, id - 22) === index).map(({ name }) => name);
    const text = marches
      .filter((march) => own.includes(march.split(" ")[2]))
      .slice(-50)
      .join(";");
    await person.command(channel, "order", { orders: text });
    await person.command(channel, "send", { to: "everyone", text: `${"*".repeat(PROCLAMATION_LENGTH - 1)}§` });
  }

  const { message: sheet } = await ann.command(channel, "orders");
  await pagesFrom(ann, sheet);
  const { message: trading } = await ann.press(sheet, "Trade");
  const [offers] = listsOf(trading);
  expect([offers.options.length, count(labelsOf(trading).join(), "White")]).toEqual([14, 1]);
  await ann.choose(trading, offers.custom_id, [offers.options.at(-2).value]);
  expect(await draftOf(club, channel, ann)).toContain("trade white 11 gold for 10 gold 10 iron");

  await club.quiet();
  const sent = () => [channel, ...people.map(({ dm }) => dm)].map((place) => club.posts(place).length);
  const before = sent();
  await club.allReady(channel, people);
  expect(sent()).toEqual(before.map((posts) => posts + 1));
  const recap = club.last(channel);
  expect([count(textOf(recap), "proclaims"), textOf(recap)]).toEqual([8, expect.stringContaining("has it whole")]);
  expect(count(await (await fetch(recap.attachments[0].url)).text(), "§")).toBe(8);

  await setScene(club, channel, ({ state }) => {
    state.diplomacy.betrayals = ALL_COLOURS.slice(1).map((by) => ({ by, victim: "red", turn: 1, region: 0 }));
  });
  const pages = await pagesFrom(ann, (await ann.press(recap, "My turn")).message);
  const told = pages.map(textOf).join("\n");
  expect(count(told, "§")).toBe(7);
  for (const { name } of board.slice(0, 23)) expect(told).toContain(`**${name}** (`);
  const page = pages.at(-1);
  const [proposals] = listsOf(page);
  expect(proposals.options).toHaveLength(21);
  const { message: asked } = await ann.choose(page, proposals.custom_id, [proposals.options[0].value]);
  expect(textOf(asked)).toMatch(/From \S+ Blue.*peace for 10 turns/s);
  await ann.press(asked, "Accept");
  const { message: traitors } = await ann.press(page, "Denounce…");
  await ann.press(traitors, labelsOf(traitors)[6]);
  const { view } = await club.snapshot(channel, ann);
  expect([view.pacts.length, view.betrayals.filter(({ denounced }) => denounced).map(({ by }) => by)]).toEqual([
    1,
    ["white"],
  ]);
  for (const verb of ["Move", "Develop", "Spy", "Write"])
    await ann.press((await ann.press(recap, "My turn")).message, verb);
  for (const command of ["help", "vote", "match status", "map"]) await ann.command(channel, command);
});

test("a match of eight and of fifty turns ends in one recap and one finale, with every turn that a caretaker played", async () => {
  const people = eight();
  const channel = await club.match(people, { players: 8, length: 50 });
  for (let turn = 1; turn <= 50; turn++) {
    const { id, phase } = await club.record(channel);
    expect(phase).toBe("playing");
    for (const [index, { id: by }] of people.entries()) {
      const event = index > 0 && (turn + index) % 2 ? { type: "away", away: true } : { type: "ready", ready: true };
      await club.bot.service.play(id, { ...event, by, turn });
    }
    const { deadline, turn: now } = await club.record(channel);
    await club.pass(now === turn ? deadline - club.now() : 0);
  }
  const [recap, finale] = club.posts(channel).slice(-2).map(textOf);
  expect(count(recap, " VP**") + count(recap, ": out")).toBe(8);
  expect(finale).toMatch(/Who played.*2, 4, 6.*Luck/s);
});
