import { afterAll, expect, test } from "vitest";
import { playMatch } from "../../src/arena/play.ts";
import { arenaReplay } from "../../src/arena/save.ts";
import { finaleMessage } from "../../src/discord/messages/finale.ts";
import { territory } from "../../src/games/territory/game.ts";
import { ALL_COLOURS } from "../../src/games/territory/rules.ts";
import { LETTER_LENGTH, PROCLAMATION_LENGTH } from "../../src/match/limits.ts";
import { DEFAULT_TERMS } from "../../src/match/terms.ts";
import { embed } from "../../src/playground/stand-in/rules/embeds.ts";
import { checkMessage } from "../../src/playground/stand-in/rules/messages.ts";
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

test("the finale of fifty turns fits, though every seat changed hands each turn and everyone betrayed everyone", () => {
  const [seed, options, turns] = ["fifty", { fog: "standard", players: 8, length: 50 }, []];
  const opening = territory.setUp(options, seed);
  const idle = ALL_COLOURS.map((name) => ({ name, decide: () => ({ actions: [] }) }));
  playMatch(territory, options, seed, idle, {
    opening,
    onTurn: (before, after, talk) => turns.push({ before, after, talk }),
  });
  const replay = arenaReplay({ game: territory, options }, seed, { seed, agents: ALL_COLOURS, opening, turns });
  replay.players = ALL_COLOURS.map((seat) => ({ seat, kind: "person", name: "*".repeat(32), held: [[10, 50]] }));
  for (const played of replay.turns.filter(({ turn }) => turn % 2))
    played.remarks = Object.fromEntries(ALL_COLOURS.map((seat) => [seat, {}]));
  replay.revealed.betrayals = ALL_COLOURS.flatMap((by) =>
    ALL_COLOURS.flatMap((victim) => (by === victim ? [] : { by, victim, turn: 41, region: 0, denounced: true })),
  );
  const match = { ...replay, id: "m", turn: 50, terms: DEFAULT_TERMS };
  const { content, embeds, rows, figure } = finaleMessage(match, { ok: true, value: replay });
  const message = { content, embeds: embed.array().parse(embeds), components: rows, attachments: [] };
  checkMessage(message);
  expect([count(textOf(message), "47 and 49"), count(textOf(message), "turned on")]).toEqual([8, 8]);
  expect(count(figure.alt, "White from")).toBe(2);
});
