import { afterAll, expect, test } from "vitest";
import { labelsOf, openClub, textOf } from "../support/club.ts";
import { draftOf, said, setScene } from "./scene.ts";

const club = await openClub();
afterAll(() => club.close());

/** Whatever the map: red's Home, green's Fort and blue's Prize all border each other, and the rest is neutral. */
async function twoOnTwo(terms) {
  const people = club.people("Ann", "Ben", "Cy", "Di");
  const channel = await club.match(people, { teams: "2v2", length: 10, ...terms });
  const first = textOf(club.last(people[0].dm));
  await setScene(club, channel, ({ state: { board, position } }) => {
    for (const [id, name] of ["Home", "Prize", "Fort"].entries())
      Object.assign(board[id], { name, terrain: "plains", neighbours: [0, 1, 2].filter((it) => it !== id) });
    for (const region of board.slice(3)) region.neighbours = region.neighbours.filter((id) => id > 2);
    position.owners = board.map((_, id) => [0, 1, 2, 3, 1][id] ?? -1);
    position.troops = board.map((_, id) => [10, 2, 10][id] ?? 3);
  });
  return { people, channel, first };
}

async function taps(person, channel, ...patterns) {
  let { message } = await person.command(channel, "orders");
  for (const pattern of patterns)
    ({ message } = await person.press(
      message,
      labelsOf(message).find((label) => pattern.test(label)),
    ));
  return message;
}

test("teammates are introduced, plan in each other's sight at no message's cost, and read who did what", async () => {
  const { people, channel, first } = await twoOnTwo({ fog: "deep" });
  const [ann, ben, cy] = people;
  expect(first).toMatch(/Your team: the \S+ Lions.*You play with \S+ Green \(Cy\).*win or lose together/s);
  const sent = () => [channel, ...people.map(({ dm }) => dm)].map((place) => club.posts(place).length);
  const before = sent();
  await cy.command(channel, "order", { orders: "move 5 Fort Prize; move 1 Fort Home" });
  expect(textOf(await taps(ann, channel, /Move/, /Home/))).toMatch(/Fort.*teammate \S+ Green/);
  expect(textOf(await taps(ann, channel, /Move/, /Home/, /Fort/))).toMatch(/hand over.*no battle/s);
  expect(textOf(await taps(ann, channel, /Move/, /Home/, /Prize/))).toMatch(/counts on \S+ Green's 5 too/);
  await ann.command(channel, "order", { orders: "move 2 Home Prize; move 3 Home Fort" });
  const sheet = textOf(await taps(ann, channel));
  expect(sheet).toMatch(/Prize.*your 2, with \S+ Green's 5, against 1–2 troops.*100%.*\n.*Green would lead/);
  expect(sheet).toMatch(/hand 3 troops over to \S+ Green in ..Fort/);
  expect(sheet).toMatch(/Green plans to attack ..Prize.. with 5 from Fort.*\n.*plans to hand you 1 in ..Home/);
  expect(sheet).toContain("Army **6** once troops have changed hands");
  expect(await said(ben.command(channel, "orders"))).not.toContain("plans to");
  await club.quiet();
  expect(sent()).toEqual(before);

  const own = await draftOf(club, channel, ann);
  const { modal } = await ann.press(await taps(ann, channel), "Edit as text");
  expect(await said(ann.submit(modal, { orders: sheet }))).not.toContain("Not added");
  expect(await draftOf(club, channel, ann)).toEqual(own);

  await club.allReady(channel, people);
  expect(sent()).toEqual(before.map((count) => count + 1));
  const report = textOf(club.last(ann.dm));
  expect(report).toMatch(/You sent 2 troops to join \S+ Green's attack on ..Prize/);
  expect(report).toMatch(/Your teammate \S+ Green took ..Prize.. from \S+ Blue/);
  expect(report).toMatch(/Green handed 1 troop over to you in ..Home/);
  expect(report).toContain("**6 troops**, capacity");
  expect(textOf(club.last(cy.dm))).toMatch(/Red sent 2 troops to join your attack.*You took ..Prize/s);
  expect(textOf(club.last(channel))).not.toMatch(/Prize|Fort\b|Home|troop/);
  expect(textOf(club.last(channel))).toMatch(/The \S+ Lions: 3 regions ▲1/);
});

test("no pact is offered with a teammate or against one, and no peace outlasts the match", async () => {
  const { people, channel } = await twoOnTwo();
  const [ann] = people;
  expect(labelsOf(await taps(ann, channel, /Write/, /Green/)).join()).not.toMatch(/peace|attack|Demand/);
  expect(labelsOf(await taps(ann, channel, /Write/, /Blue/)).join()).toMatch(/Propose peace,\S+ Demand/);
  for (let turn = 1; turn < 7; turn++) await club.allReady(channel, people);
  expect(labelsOf(await taps(ann, channel, /Write/, /Blue/, /peace/))).toEqual([
    "2 turns",
    "3 turns",
    "To the end",
    "Back",
  ]);
});

test("/rules keeps to the match that it was opened for, also in a DM once there is another", async () => {
  const { people } = await twoOnTwo();
  const [ann] = people;
  const { message } = await ann.command(ann.dm, "rules");
  await club.match([ann], { players: 2 });
  expect(await said(ann.command(ann.dm, "rules"))).toContain("2 players share 10 regions");
  expect(await said(ann.choose(message, "Another topic", ["teammates"]))).toMatch(/Eagles: \S+ Blue and \S+ Yellow/);
});

test("a fallen player is told that their team plays on, and wins with it", async () => {
  const { people, channel } = await twoOnTwo();
  const [ann, ben, ...others] = people;
  await ann.command(channel, "order", { orders: "move 9 Home Fort" });
  await setScene(club, channel, ({ state: { position } }) => {
    position.troops[1] = 9;
    position.owners.fill(2, 5, 12);
  });
  await ben.command(channel, "order", { orders: "move 8 Prize Home" });
  await club.allReady(channel, people);
  const hope = /Green plays on: if the \S+ Lions win, so do you/;
  expect(textOf(club.last(ann.dm))).toMatch(hope);
  expect(await said(ann.command(channel, "help"))).toMatch(hope);
  for (let turn = 2; turn <= 10; turn++) await club.allReady(channel, [ben, ...others]);
  expect(textOf(club.last(ann.dm))).toMatch(/The \S+ Lions win: \S+ Red \(Ann\) and \S+ Green \(Cy\)!/);
  expect(textOf(club.posts(channel).at(-2))).toMatch(/The \S+ Lions: 8 regions.*\n.*Red \(Ann\): out/);
});

test("a substitute meets their team, also after a restart, and is not credited with the last player's gift", async () => {
  const { people, channel } = await twoOnTwo();
  const [eve] = club.people("Eve");
  await people[0].command(channel, "order", { orders: "move 3 Home Fort" });
  await club.allReady(channel, people);
  await club.bot.service.apply((await club.record(channel)).id, { type: "leave", by: people[0].id });
  await club.restart();
  await eve.command(channel, "match join");
  await club.quiet();
  expect(club.posts(eve.dm).map(textOf).join()).toMatch(/You play with \S+ Green \(Cy\).*Your side handed 3 troops/s);
});
