import { afterAll, expect, test } from "vitest";
import { makeControlId } from "../../src/discord/controls.ts";
import { NEUTRAL } from "../../src/games/territory/position.ts";
import { ALL_COLOURS } from "../../src/games/territory/rules.ts";
import { HOUR } from "../../src/time/units.ts";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { draftOf, said, saidAfter, setScene } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

const labelled = (message, pattern) => labelsOf(message).find((label) => new RegExp(pattern).test(label));
const listsOf = ({ components }) => components.flatMap((row) => row.components.filter(({ options }) => options));

/** Presses a button, or chooses from a list, at each step from the sheet. */
async function taps(person, channel, ...patterns) {
  let { message } = await person.command(channel, "orders");
  for (const pattern of patterns) {
    const fits = ({ label }) => new RegExp(pattern).test(label);
    const list = listsOf(message).find(({ options }) => options.some(fits));
    ({ message } = await (labelled(message, pattern) && !list
      ? person.press(message, labelled(message, pattern))
      : person.choose(message, list.custom_id, [list.options.find(fits).value])));
  }
  await club.quiet();
  return message;
}

/** Whatever the map, green's walled `front` has red's `home`, blue's `post` and yellow beside it, each with 6 troops. */
async function siege(options = {}) {
  const people = club.people("Ann", "Ben", "Cy", "Di");
  const channel = await club.match(people, { rules: "campaign", ...options });
  const names = {};
  await setScene(club, channel, ({ state: { board, position } }) => {
    const front = board.findIndex(({ neighbours }) => neighbours.length >= 3);
    const [home, post, other] = board[front].neighbours;
    position.owners = board.map((_, id) => (id === front ? 2 : ({ [home]: 0, [post]: 1, [other]: 3 }[id] ?? NEUTRAL)));
    position.troops.fill(6);
    if (position.walls) position.walls[front] = 1;
    position.halfGold.fill(80);
    position.iron.fill(3);
    Object.assign(names, { front: board[front].name, home: board[home].name, post: board[post].name });
  });
  return { people, ann: people[0], ben: people[1], channel, ...names };
}

test("a wall, a spy at the gates and a support are given by taps, and recruits stay at home", async () => {
  const { ann, channel, front, home } = await siege();
  expect(textOf(await taps(ann, channel, "Build", "Fortify", home))).toContain(`**${home}** will defend at`);
  await taps(ann, channel, "Deploy", home, "^3");
  const attack = await taps(ann, channel, "Move", `${home} · 6 free`, front);
  expect(labelsOf(attack).filter((label) => label.includes("%"))).toHaveLength(6);
  expect(textOf(attack)).toMatch(/1 wall.*would open its gates.*cannot march/s);
  await taps(ann, channel, "Move", home, front, "^2");
  expect(textOf(await taps(ann, channel, "Spy", "opens its gates"))).toContain("your spy opens");
  const sheet = await taps(ann, channel, "Support", "Blue", front, "^4 · leaves 3");
  expect(textOf(sheet)).toContain("since your own side attacks it");
  expect(await draftOf(club, channel, ann)).toEqual([
    `fortify ${home}`,
    `deploy 3 ${home}`,
    `move 2 ${home} to ${front}`,
    `spy ${front}`,
    `support blue at ${front} with 4 from ${home}`,
  ]);
  expect(textOf(await taps(ann, channel, "Support"))).toContain("Support whom?");
});

test("support is asked for, promised with DMs closed, and put on the sheet by one tap after a restart", async () => {
  const { people, ann, ben, channel, front, post } = await siege();
  ben.dmsOpen = false;
  const asked = await taps(ann, channel, "Write", "Blue", "Ask for support", front, "This turn", "^4");
  expect(textOf(asked)).toContain(`4 troops in support at ${front} in turn 1`);
  const { message: inbox } = await ben.command(channel, "inbox");
  expect(await saidAfter(club, ben, inbox, labelled(inbox, "^Accept"))).toMatch(/You accepted.*and send none/s);
  expect(await said(ann.command(channel, "orders"))).toContain("do not attack it");
  expect(textOf(await taps(ann, channel, "Move", "free", front, "^5 · .*\\("))).toContain("sends the 4 promised");

  const { message: sheet } = await ben.command(channel, "orders");
  await club.restart();
  expect(await said(ben.press(sheet, "Send promised support"))).not.toContain("betrayal");
  expect(await draftOf(club, channel, ben)).toEqual([`support red at ${front} with 4 from ${post}`]);
  await club.allReady(channel, people);
  expect((await club.snapshot(channel, ann)).view.betrayals).toBeUndefined();
});

test("Suggest sends the support that is owed, and keeps out where it was agreed", async () => {
  const { ann, ben, channel, front, post } = await siege();
  await setScene(club, channel, ({ state: { board, position } }) => {
    position.troops = board.map(({ name }, id) => (name === post ? 60 : position.owners[id] === NEUTRAL ? 99 : 1));
  });
  await taps(ben, channel, "Suggest");
  expect((await draftOf(club, channel, ben)).join()).toContain(`to ${front}`);
  await taps(ann, channel, "Write", "Blue", "Keep out", front, "^3");
  expect(await saidAfter(club, ben, club.last(ben.dm), "Accept")).toContain("**breaks your pact**");
  await taps(ann, channel, "Write", "Blue", "Ask for support", front, "This turn", "^2 ");
  await saidAfter(club, ben, club.last(ben.dm), "Accept");
  // The two promises clash, which the sheet must say.
  expect(textOf(await taps(ben, channel, "Suggest"))).toContain(`Supporting an attack on ${front} **breaks`);
  const draft = await draftOf(club, channel, ben);
  expect(draft).toContain(`support red at ${front} with 2 from ${post}`);
  expect(draft.join()).not.toContain(`to ${front}`);
});

test("a caretaker sends the support that its person promised", async () => {
  const { people, ann, ben, channel, front } = await siege();
  await taps(ann, channel, "Write", "Blue", "Ask for support", front, "Turn 2", "^2 ");
  await saidAfter(club, ben, club.last(ben.dm), "Accept");
  await club.allReady(channel, people);
  await taps(ann, channel, "Move", "free", front, "^1 ");
  await ben.command(channel, "away");
  await club.allReady(channel, people.toSpliced(1, 1));
  await club.pass(13 * HOUR);
  const { events } = (await club.snapshot(channel, ben)).view;
  expect(events).toContainEqual(expect.objectContaining({ type: "supported", ally: "red", troops: 2, fought: true }));
});

test("a sheet of several pages warns on its first", async () => {
  const { ann, ben, channel, front, home } = await siege();
  await taps(ann, channel, "Write", "Blue", "Keep out", front, "^3");
  await saidAfter(club, ben, club.last(ben.dm), "Accept");
  await ann.command(channel, "order", { orders: `move 1 ${home} to ${front};`.repeat(30) });
  const { message } = await ann.command(channel, "orders");
  expect(labelled(message, "More: page 2")).toBeDefined();
  expect(textOf(message)).toContain("**breaks your pact**");
});

test("open maps show the wider view at once, and close when the turn ends", async () => {
  const { people, ann, ben, channel, home, post } = await siege({ fog: "deep" });
  await taps(ann, channel, "Write", "Blue", "Open maps", "Propose");
  expect(await saidAfter(club, ben, club.last(ben.dm), "Accept")).toMatch(new RegExp(`${home}\\*\\*: .*Red, 6 troops`));
  await club.quiet();
  const seen = new RegExp(`${post}\\*\\*.*Blue, \\d+ troops`);
  expect(await said(ann.press(club.last(ann.dm), "See the map"))).toMatch(seen);
  expect(textOf(await taps(ann, channel, "Write", "Blue", "Close maps", "Close"))).toContain("when this turn ends");
  await club.allReady(channel, people);
  expect(textOf(club.last(ann.dm))).not.toMatch(seen);
});

test("where letters are delayed, support is asked two turns ahead, and a substitute is reminded of it", async () => {
  const { people, ann, ben, channel, front } = await siege({ press: "turn" });
  const steps = ["Write", "Blue", "Ask for support", front];
  expect(labelsOf(await taps(ann, channel, ...steps))[0]).toBe("Turn 3");
  await taps(ann, channel, ...steps, "Turn 3", "^2 ");
  await club.allReady(channel, people);
  const turn = club.last(ben.dm);
  expect(await saidAfter(club, ben, turn, labelled(turn, "^Accept"))).toContain("will remind you");
  await club.allReady(channel, people);
  const [sub] = club.people("Sub");
  await ben.press((await ben.command(channel, "match leave")).message, "Leave the match");
  await club.quiet();
  await sub.command(channel, "match join");
  await club.quiet();
  expect(textOf(club.last(sub.dm))).toMatch(/You have promised .*Red support/);
  await taps(sub, channel, "Clear");
  await taps(sub, channel, "Send promised support");
  expect(await draftOf(club, channel, sub)).toEqual([expect.stringContaining(`support red at ${front} with 2`)]);
});

test("with a classic match too, the commands go to the campaign, and the classic one refuses them with the cause", async () => {
  const { people, ann, channel, front, home } = await siege();
  const classic = await club.match(people);
  const [at] = (await ann.suggest(ann.dm, "support", { at: front }, "at")).map(({ value }) => value);
  const froms = await ann.suggest(ann.dm, "support", { at, from: "" }, "from");
  expect(froms.map(({ name }) => name.split(" · ")[0])).toEqual([home]);
  await ann.command(ann.dm, "support", { ally: "Ben", at, from: home, troops: 2 });
  await ann.command(ann.dm, "fortify", { region: home });
  expect(await draftOf(club, channel, ann)).toEqual([
    `support blue at ${front} with 2 from ${home}`,
    `fortify ${home}`,
  ]);

  const { message } = await ann.command(classic, "orders");
  const { match } = await club.snapshot(classic, ann);
  const pressing = (control, ...args) => {
    const copy = structuredClone(message);
    copy.components[0].components[0].custom_id = makeControlId(control, match, ...args);
    return ann.press(copy, "Attack");
  };
  for (const ask of [
    () => ann.command(classic, "fortify", { region: "x" }),
    () => ann.command(classic, "support", { ally: "blue", at: "x", from: "y", troops: 1 }),
    () => ann.command(classic, "order", { orders: "help blue at x with 2 from y" }),
    ...["build", "fortify", "support", "keep-promise"].map((control) => () => pressing(control)),
    () => pressing("terms", "blue", "open-maps"),
    () => pressing("propose", "blue", "open-maps"),
  ])
    expect(await said(ask())).toContain("to the campaign rules, and this match is classic");
  const offered = labelsOf(await taps(ann, classic, "Write", "Blue")).join();
  expect(offered).toContain("Keep out");
  expect(offered).not.toMatch(/support|maps/);
});

test("among eight, every region can be chosen, and every one of 35 proposals answered", async () => {
  const people = club.people(..."ABCDEFGH");
  const [ann, ...others] = people;
  const channel = await club.match(people, { rules: "campaign", players: 8 });
  const { board } = (await club.snapshot(channel, ann)).view;
  const lists = listsOf(await taps(ann, channel, "Write", "White", "Keep out"));
  expect(lists.flatMap(({ options }) => options)).toHaveLength(board.length);
  const region = board.at(-1).name;
  expect(textOf(await taps(ann, channel, "Write", "White", "Keep out", `^${region}`, "^2"))).toContain(`of ${region}`);

  await setScene(club, channel, ({ state }) => {
    const kinds = [
      { type: "peace", turns: 2 },
      { type: "demand", gold: 1, iron: 0 },
      { type: "keep-out", region, turns: 2 },
      { type: "support", region, turn: 2, troops: 3 },
      { type: "open-maps" },
    ];
    state.diplomacy.proposals = ALL_COLOURS.slice(1).flatMap((from) =>
      kinds.map((terms, id) => ({ id, from, to: "red", terms, turn: 1, arrives: 1 })),
    );
  });
  const { message: turn } = await ann.command(channel, "map");
  expect(listsOf(turn)[0].options).toHaveLength(others.length);
  const { message } = await ann.choose(turn, "Answer 35 proposals", ["white"]);
  expect(labelsOf(message).filter((label) => label.startsWith("Accept"))).toHaveLength(5);
  expect(await saidAfter(club, ann, message, labelled(message, "^Accept.*keeping"))).toContain("You accepted keeping");
});
