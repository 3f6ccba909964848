import { afterAll, expect, test } from "vitest";
import { inboxMessage } from "../../src/discord/messages/letters.ts";
import { turnMessage } from "../../src/discord/messages/turn-message.ts";
import { territory } from "../../src/games/territory/game.ts";
import { snapshotOf } from "../../src/match/views.ts";
import { playedMatch } from "../secrecy/twins.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { draftOf, said, saidAfter } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

const labelled = (message, pattern) => labelsOf(message).find((label) => pattern.test(label));
const liveLabels = ({ components }) =>
  components.flatMap((row) => row.components.flatMap(({ label, disabled }) => (disabled ? [] : label)));
const press = (person, message, pattern) => person.press(message, labelled(message, pattern));

async function taps(person, channel, ...patterns) {
  let { message } = await person.command(channel, "orders");
  for (const pattern of patterns) ({ message } = await press(person, message, pattern));
  await club.quiet();
  return textOf(message);
}

/** Gives red a strong region next to blue's, whatever the map. */
async function neighbours(channel) {
  const { matches } = club.bot.store;
  const before = await matches.load(await matches.lastIn(channel.id));
  const match = structuredClone(before.match);
  const { board, position } = match.state;
  const theirs = position.owners.indexOf(1);
  const mine = board[theirs].neighbours.find((id) => position.owners[id] !== 1) ?? board[theirs].neighbours[0];
  position.owners[mine] = 0;
  position.troops[mine] = 2;
  await matches.commit({ before, match, effects: [], wakeAt: match.deadline, now: club.now() });
  return `move 1 ${board[mine].name} to ${board[theirs].name}`;
}

test("a peace is made by taps, warned of, broken and denounced", async () => {
  const people = club.people("Ann", "Ben", "Cy", "Di");
  const [ann, ben] = people;
  const channel = await club.match(people, { fog: "deep" });
  expect(await taps(ann, channel, /Write/, /Blue/, /peace/, /^3/)).toMatch(/Sent to .*Blue: peace for 3 turns/);
  const letter = club.last(ben.dm);
  expect(labelsOf(letter)).toEqual(["Accept", "Decline", "Reply", "Mute"]);
  const oldCopy = structuredClone(letter);
  expect(await saidAfter(club, ben, letter, "Accept")).toContain("You accepted peace for 3 turns");
  expect(liveLabels(club.last(ben.dm))).toEqual(["Reply", "Mute"]);
  expect(textOf(club.last(ben.dm))).toBe(textOf(oldCopy));
  expect(await said(ben.press(oldCopy, "Decline"))).toContain("already accepted");
  await club.allReady(channel, people);
  expect(textOf(club.last(ann.dm))).toMatch(/Peace with .*Blue, to the end of turn 3.*Accepted: \*\*peace/s);

  expect(await said(ann.command(channel, "order", { orders: await neighbours(channel) }))).toContain(
    "breaks your peace",
  );
  await club.allReady(channel, people);
  expect(textOf(club.last(channel))).not.toContain("peace");
  expect(textOf(club.last(ben.dm))).toContain("Betrayed!");
  const denounce = labelled(club.last(ben.dm), /Denounce.*Red/);
  expect(await saidAfter(club, ben, club.last(ben.dm), denounce)).toContain("next recap");
  expect(liveLabels(club.last(ben.dm))).not.toContain(denounce);
  await club.allReady(channel, people);
  expect(textOf(club.last(channel))).toMatch(/Blue denounces .*Red for breaking a peace\./);
});

test("under turn press a demand is answered from the turn's message or the inbox, and accepting drafts the payment", async () => {
  const people = club.people("Ann", "Ben", "Cy", "Di");
  const [ann, ben] = people;
  const channel = await club.match(people, { press: "turn" });
  await taps(ann, channel, /Write/, /Blue/, /Demand/, /2 gold/);
  expect(await said(ben.command(channel, "inbox"))).toContain("no letters");
  await club.allReady(channel, people);
  const turn = club.last(ben.dm);
  expect(textOf(turn)).toContain("Demanded: **2 gold**");
  const { message } = await ben.command(channel, "inbox");
  expect(await saidAfter(club, ben, message, labelled(message, /^Accept/))).toContain("on your sheet");
  expect(await said(press(ben, turn, /^Accept/))).toContain("already accepted");
  expect(await draftOf(club, channel, ben)).toEqual(["trade red 2 gold for nothing"]);
});

test("by default the computers negotiate: they answer a proposal and prose, and then fall silent", async () => {
  const [ann] = club.people("Ann");
  const channel = club.channel();
  await ann.command(channel, "match new");
  await ann.command(channel, "match start");
  await club.quiet();
  expect((await club.record(channel)).filler).toBe("easy");
  const heard = () => club.posts(ann.dm).map(textOf).join("\n");
  await taps(ann, channel, /Write/, /Blue/, /Joint/, /Green/);
  expect(heard()).toMatch(/(Accepted|Declined): \*\*a joint attack on/);
  await ann.command(channel, "send", { to: "yellow", text: "Who is winning?" });
  await club.quiet();
  expect(heard().match(/all sides are level/g)).toHaveLength(1);
});

test("with three betrayals to denounce and nine proposals open, every one can be answered in five rows", () => {
  const match = playedMatch({ seed: "crowded", turns: 1 });
  const others = ["blue", "green", "yellow"];
  const betrayals = others.map((by) => ({ by, victim: "red", turn: 1, region: 0 }));
  match.state = { ...match.state, diplomacy: { proposals: [], betrayals } };
  const letters = others.flatMap((from, place) =>
    [
      { type: "peace", turns: 10 },
      { type: "attack", target: others[(place + 1) % 3] },
      { type: "demand", gold: 99, iron: 99 },
    ].map((terms) => {
      const { state, enclosure } = territory.enclose(match.state, {
        from,
        to: "red",
        enclosure: terms,
        arrives: 2,
      }).value;
      match.state = state;
      return { from, to: "red", text: "*".repeat(1500), enclosure, turn: 2, arrives: 2 };
    }),
  );
  const snapshot = snapshotOf(match, territory, match.seats[0]);
  const turn = turnMessage(snapshot, letters);
  for (const { rows, embeds } of [turn, turn.short, inboxMessage(snapshot, letters, 0)]) {
    expect(rows.length).toBeLessThanOrEqual(5);
    expect(rows.flatMap(({ components }) => components[0].options ?? [])).toHaveLength(18);
    expect(embeds.map(({ description }) => description).join("").length).toBeLessThan(6000);
  }
});
