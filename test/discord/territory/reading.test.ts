import { DiscordAPIError } from "discord.js";
import { expect, test } from "vitest";
import { laidOver } from "../../../src/discord/interactions/in-place.ts";
import { rationed } from "../../../src/discord/interactions/rationing.ts";
import { printerFor } from "../../../src/discord/message.ts";
import { compose } from "../../../src/discord/messages/compose.ts";
import { detailsMessage, turnMessage } from "../../../src/discord/messages/turn-message.ts";
import { sheet } from "../../../src/discord/territory/orders/sheet.ts";
import { orInWords } from "../../../src/discord/transport/refused-files.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { snapshotOf } from "../../../src/match/views.ts";
import { Reader } from "../../../src/service/reader.ts";
import { DAY } from "../../../src/time/units.ts";
import { started } from "../../match/table.ts";
import { loggedMatch } from "../../support/logged-match.ts";
import { wordsOf } from "./shows.ts";
import { median, soloDms, wordsIn } from "./solo.ts";

/** The docs' figures are of 6. With a number, it prints them, and plays `turn` press too. */
const MATCHES = process.env.READING_MATCHES;

const short = (message) => ({ ...message, ...message.short });
const labelsIn = (rows) => rows.flatMap(({ components }) => components.map(({ label }) => label));

test.each(
  [
    ["classic", "live"],
    ["campaign", "live"],
    ["classic", "turn"],
    ["campaign", "turn"],
  ].filter(([, press]) => MATCHES || press === "live"),
)("beside its map, the median DM of a %s match with %s press is under 120 words", async (rules, press) => {
  const dms = [];
  for (let number = 0; number < (MATCHES ?? 1); number++)
    dms.push(...(await soloDms(`reading ${number}`, { rules, press, budget: 10 })));
  const counts = dms.map(short).map(wordsIn);
  if (MATCHES) console.log(rules, press, { dms: dms.length, median: median(counts), most: Math.max(...counts) });
  expect(dms.length).toBeGreaterThan(5);
  expect(median(counts)).toBeLessThan(120);
  const firsts = dms.flatMap((dm, index) => (/Turn 1 of/.test(dm.content) ? index : []));
  expect(firsts).toHaveLength(Number(MATCHES ?? 1));
  for (const term of ["VP are victory points", "Capacity is", "Land points"])
    expect(dms.flatMap((dm, index) => (wordsOf(short(dm)).includes(term) ? index : []))).toEqual(firsts);
});

/** Four people, of whom Ann is Red and Ben is Blue. */
function match(terms) {
  const it = started(terms);
  const effects = [];
  const run = (event) => effects.push(...it.run(event));
  const mailbox = async (_, owner) => effects.flatMap(({ mailbox, letter }) => (mailbox === owner ? letter : []));
  const read = new Reader({ matches: { load: async () => it, mailbox } });
  const snapshot = () => snapshotOf(it.match, territory, it.seat("red"));
  return {
    run,
    snapshot,
    send: (by, to, text, enclosure) => run({ type: "send", by, to, text, enclosure }),
    details: async () => wordsOf(detailsMessage(snapshot(), await read.letters(snapshot()))),
    /** Plays the turn, and gives Red's next DM. */
    next() {
      for (const { person } of it.match.seats)
        run({ type: "view-out", personId: person.id, turn: it.match.turn, out: true });
      effects.push(...it.pass(DAY));
      return compose({ type: "turn", brief: snapshot() }, read);
    },
  };
}

test("the lists leave a turn's message only when its picture is really there", async () => {
  const message = await match().next();
  const printer = (draw, pictures) => printerFor({ draw }, { error() {} }, pictures);
  const print = printer(async () => Buffer.from("png"));
  const form = ({ body }) => [wordsOf(body).includes("Your regions"), labelsIn(body.components).includes("Details")];
  const drawn = await print(message);
  const refusal = new DiscordAPIError({ code: 400001, message: "" }, 400001, 403, "POST", "", {});
  const shown = { content: "", embeds: [], rows: [], attachments: [{ id: "7", name: message.picture.name }] };

  for (const payload of [drawn, await print(laidOver(message, shown))]) expect(form(payload)).toEqual([false, true]);
  expect(drawn.body.attachments[0].description).toMatch(/^Map: [^.]+\. Your turn's Details button/);
  for (const payload of [
    await printer(async () => Buffer.from("png"), false)(message),
    await printer(() => Promise.reject(new Error("no canvas")))(message),
    await rationed(print, { spend: () => 1000 }, "ann")(message),
    await orInWords(drawn, async (sent) => (sent.files.length > 0 ? Promise.reject(refusal) : sent)),
  ])
    expect(form(payload)).toEqual([true, false]);
});

test("a letter that came by DM is not printed again: it is named until it is answered, and Details keeps it", async () => {
  const it = match();
  it.send("ann", "green", "Hello");
  it.send("ben", "red", "From Ben");
  it.send("cat", "red", "From Cat");
  it.send("ann", "blue", "Thanks");
  const dm = await it.next();
  expect(wordsOf(short(dm))).toContain("✉️ 🟩 Green wrote to you: see **Details**.");
  expect(wordsOf(short(dm))).not.toMatch(/From|Blue/);
  expect(labelsIn(dm.short.rows).filter((label) => /^Reply/.test(label))).toEqual(["Reply to 🟩 Green"]);
  expect(wordsOf(dm).match(/From (Ben|Cat)/g)).toEqual(["From Cat"]);
  expect((await it.details()).match(/From (Ben|Cat)/g)).toEqual(["From Ben", "From Cat"]);
});

test.each([
  ["letters wait for the turn", { press: "turn" }, false],
  ["DMs are closed", {}, true],
])("where %s, a letter is printed once, though its reader has written to its writer", async (_, terms, closed) => {
  const it = match(terms);
  it.run({ type: "dms", personId: "ann", closed });
  it.send("ben", "red", "From Ben");
  it.send("ann", "blue", "Crossed in the post");
  expect(wordsOf(short(await it.next()))).toContain("> From Ben");
  expect(wordsOf(await it.next())).not.toContain("From Ben");
});

test("what awaits an answer comes first, unless it is answered or its writer is muted", async () => {
  const it = match();
  it.send("ben", "red", "", { type: "peace", turns: 4 });
  it.send("cat", "red", "", { type: "demand", gold: 2 });
  it.send("dan", "red", "", { type: "attack", target: "blue" });
  const { id } = it.snapshot().view.proposals.find(({ from }) => from === "green");
  it.send("ann", "green", "", { type: "decline", id });
  it.run({ type: "mute", by: "ann", seat: "yellow", muted: true });
  await it.next();
  it.run({ type: "act", by: "cat", action: { type: "add", text: "trade red 1 gold for 2 iron" } });
  const message = turnMessage(it.snapshot(), []);
  for (const { embeds } of [message, message.short]) {
    expect(embeds[0].description.split("\n\n")[0].split("\n")).toEqual([
      "📨 🔷 Blue proposed **peace for 4 turns**. Your answer?",
      "📨 🟩 Green offered a trade: you give **2 iron** and get **1 gold**. See **Trade**.",
    ]);
  }
});

test("a campaign's fullest turn keeps Details, and a row for answers", async () => {
  const it = match();
  it.send("ben", "red", "", { type: "peace", turns: 4 });
  const { view, ...rest } = it.snapshot();
  const betrayals = [{ by: "green", victim: "red", turn: 0, region: 0 }];
  const snapshot = { ...rest, view: { ...view, rules: { ...view.rules, set: "campaign" }, betrayals } };
  const writers = ["blue", "green", "yellow"];
  const alsoTo = (from) => [{ seat: writers.find((other) => other !== from) }];
  const letters = writers.map((from) => ({ from, to: "red", alsoTo: alsoTo(from), text: "Hi", turn: 1 }));
  const { rows } = turnMessage(snapshot, letters).short;
  expect(rows).toHaveLength(5);
  expect(labelsIn(rows).join()).toMatch(/Denounce 🟩 Green,Accept 🔷 Blue.*,Details/);
});

test("the sheet keeps the answers that the news above it asks for, in a campaign with orders and offers too", () => {
  const it = loggedMatch({ options: { rules: "campaign" } });
  const rows = () => sheet(snapshotOf(it.match, territory, it.match.seats[0])).rows;
  const propose = (by) => it.run({ type: "send", by, to: "red", text: "", enclosure: { type: "peace", turns: 4 } });
  it.add("red", `deploy 1 ${territory.holdings(it.match.state, "red").regions[0]}`);
  it.add("green", "trade red 1 gold for 1 iron");
  propose("blue");
  expect(labelsIn(rows())).toContain("Accept 🔷 Blue: peace for 4 turns");
  propose("yellow");
  expect(rows()).toHaveLength(5);
  expect(rows().at(-1).components[0].placeholder).toBe("Answer 2 proposals");
});

test("a letter that waited for the turn repeats no proposal or pact, but keeps the rules that a name does not tell", async () => {
  const it = match({ press: "turn" });
  it.send("ann", "yellow", "", { type: "peace", turns: 7 });
  await it.next();
  it.send("dan", "red", "Gladly", { type: "accept", id: it.snapshot().view.proposals[0].id });
  it.send("ben", "red", "Friends?", { type: "peace", turns: 4 });
  it.send("cat", "red", "", { type: "keep-out", region: it.snapshot().view.board[0].name, turns: 3 });
  const text = wordsOf(short(await it.next()));
  expect(text).toMatch(/Peace with 🟡 Yellow.*> Gladly.*> Friends\?.*Attacking it in that time/s);
  expect(text.match(/peace for \d/g)).toEqual(["peace for 4"]);
  expect(await it.details()).toMatch(/Accepted: \*\*peace for 7.*Proposed: \*\*peace for 4/s);
});

test("a substitute has the terms explained in their first turn, and not in their second", async () => {
  const it = match();
  await it.next();
  it.run({ type: "leave", by: "ann" });
  it.run({ type: "take-seat", person: { id: "eve", name: "Eve" }, seat: "red" });
  expect(wordsOf(short(turnMessage(it.snapshot(), [])))).toMatch(/VP are.*Capacity is.*Land points.*Details/s);
  expect(wordsOf(await it.next())).not.toContain("VP are");
});
