import { afterAll, expect, test } from "vitest";
import { recapMessage } from "../../src/discord/messages/recap.ts";
import { territory } from "../../src/games/territory/game.ts";
import { MAX_ORDERS } from "../../src/games/territory/limits.ts";
import { COLOURS } from "../../src/games/territory/rules.ts";
import { LETTER_LENGTH, LETTERS_A_MINUTE, MATCHES_A_PERSON, PROCLAMATION_LENGTH } from "../../src/match/limits.ts";
import { publicMatchOf } from "../../src/match/views.ts";
import { playedMatch } from "../secrecy/twins.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";

// The stand-in refuses whatever passes one of Discord's limits, and closing the club fails on any refusal.
const club = await openClub();
afterAll(() => club.close());
const NAMES = ["*".repeat(32), "@".repeat(32), "🦊".repeat(32), "[a](https://x.test) <@1> # `|_~`"];
const people = club.people(...NAMES);
const [ann] = people;
const channel = await club.match(people);
const count = (text, part) => text.split(part).length - 1;

async function allPages(first) {
  let [message, text] = [first, textOf(first)];
  for (;;) {
    const more = labelsOf(message).find((label) => label.startsWith("More"));
    if (!more) return text;
    ({ message } = await ann.press(message, more));
    text += `\n${textOf(message)}`;
  }
}

test("sixty broken orders are all answered, all on the sheet and all in the next turn's report", async () => {
  const { board, regions } = (await club.snapshot(channel, ann)).view;
  const foreign = board.filter((_, id) => regions[id].owner !== "red").map(({ name }) => name);
  const moves = foreign.flatMap((from) => foreign.flatMap((to) => (from === to ? [] : `move 9999 ${from} ${to}`)));
  for (const half of [0, 30]) await ann.command(channel, "order", { orders: moves.slice(half, half + 30).join(";") });
  const { message } = await ann.command(channel, "orders");
  expect(count(await allPages(message), "will not run")).toBe(MAX_ORDERS);
  expect((await ann.press(message, "Edit as text")).modal).toBeDefined();

  await ann.command(channel, "order", { orders: Array(MAX_ORDERS).fill("*@q_".repeat(8)).join(";") });
  await club.discord.until(
    () => count(club.discord.messages(channel, ann).map(textOf).join(), "Not added") === MAX_ORDERS,
  );

  await club.allReady(channel, people);
  expect(count(await allPages(club.last(ann.dm)), "did not run")).toBe(MAX_ORDERS);
});

test("an inbox of the longest letters of markup is paged, and none is cut", async () => {
  const fillings = ["*", "@", "-\n", "🦊"];
  for (const [index, sender] of people.slice(1).entries()) {
    for (let n = 0; n < LETTERS_A_MINUTE / 3; n++) {
      const text = `${[...fillings[(n + index) % 4].repeat(LETTER_LENGTH)].slice(0, LETTER_LENGTH - 1).join("")}§`;
      await sender.command(channel, "send", { to: "red", text });
    }
  }
  for (const person of people)
    await person.command(channel, "send", { to: "everyone", text: `${"*".repeat(PROCLAMATION_LENGTH - 1)}§` });
  await club.allReady(channel, people);
  expect(count(textOf(club.last(channel)), "§")).toBe(4);
  const inbox = await allPages((await ann.command(channel, "inbox")).message);
  expect([count(inbox, "§"), count(inbox, "\\-")]).toEqual([LETTERS_A_MINUTE, 3 * (LETTER_LENGTH / 2)]);
  expect(count(await allPages(club.last(ann.dm)), "§")).toBe(LETTERS_A_MINUTE);
});

test("the last recap fits with a battle in every region, four proclamations and the longest names", () => {
  const seated = COLOURS.map((id) => ({ id, name: "*".repeat(32) }));
  const played = playedMatch({ seed: "long", turns: 25, people: seated });
  const match = publicMatchOf({ ...played, phase: "finished" }, territory);
  match.view.events = match.view.board.map((_, region) => ({
    type: "contested",
    region,
    from: "yellow",
    to: "yellow",
  }));
  const proclamations = COLOURS.map((from) => ({ from, text: "*".repeat(PROCLAMATION_LENGTH) }));
  const { content, embeds } = recapMessage({ match: { ...match, winners: COLOURS, proclamations }, mentions: COLOURS });
  expect(content.length).toBeLessThanOrEqual(2000);
  for (const { description } of embeds) expect(description.length).toBeLessThanOrEqual(4096);
  expect(
    embeds.map(({ description, footer }) => description + (footer?.text ?? "")).join("").length,
  ).toBeLessThanOrEqual(6000);
});

test("a person in the most matches can list them and choose among them, and is refused another", async () => {
  const [eve] = club.people("Eve");
  for (let n = 0; n < MATCHES_A_PERSON; n++) await eve.command(club.channel(), "match new");
  expect(textOf((await eve.command(club.channel(), "match new")).message)).toContain("the most at once");
  expect(count(textOf((await eve.command(eve.dm, "match list")).message), "<#")).toBe(MATCHES_A_PERSON);
  expect(labelsOf((await eve.command(eve.dm, "match status")).message)).toHaveLength(MATCHES_A_PERSON);
  expect(await eve.suggest(eve.dm, "map", { match: "" }, "match")).toHaveLength(MATCHES_A_PERSON);
});
