import { expect } from "vitest";
import { makeOrder } from "../../src/games/territory/orders/order-text.ts";
import { labelsOf, textOf } from "../support/club.ts";

/** The words of an answer, which must be one that only the asker sees. */
export async function said(answering) {
  const { message } = await answering;
  expect(message.flags & 64).toBe(64);
  return textOf(message);
}

/** Names on a person's own map: their strongest region, one next to it, and one that is neither theirs nor next to it. */
export async function ground(club, channel, person) {
  const { view } = await club.snapshot(channel, person);
  const own = view.board.map((_, id) => id).filter((id) => view.regions[id].owner === view.seat);
  const [home] = own.toSorted((a, b) => view.regions[b].troops - view.regions[a].troops);
  const { name, neighbours } = view.board[home];
  return {
    home: name,
    troops: view.regions[home].troops,
    own: own.map((id) => view.board[id].name),
    neighbours: neighbours.map((id) => view.board[id].name),
    near: view.board[neighbours[0]].name,
    far: view.board.find((_, id) => !own.includes(id) && !neighbours.includes(id)).name,
  };
}

export async function draftOf(club, channel, person) {
  const { view } = await club.snapshot(channel, person);
  return view.draft.map((order) => makeOrder(order, view.board));
}

/** The private words that follow a press which first greys out its button. */
export async function saidAfter(club, person, message, label) {
  const all = () => club.discord.messages({ id: message.channel_id }, person);
  const known = new Set(all().map(({ id }) => id));
  await person.press(message, label);
  return textOf(await club.discord.until(() => all().find(({ id, flags }) => flags & 64 && !known.has(id))));
}

/** Writes in the bot's DM by `act`, and gives the bot's answer. */
export async function answerTo(club, person, act) {
  const count = club.posts(person.dm).length;
  await act();
  const answer = await club.discord.until(() => club.posts(person.dm)[count]);
  await club.quiet();
  return answer;
}

export async function voteToDraw(club, channel, people) {
  for (const person of people) {
    const { message } = await person.command(channel, "vote");
    await person.press(
      message,
      labelsOf(message).find((label) => /draw/i.test(label)),
    );
  }
  await club.quiet();
}

/** Rewrites a running match's record, as `change` leaves it. */
export async function setScene(club, channel, change) {
  const { matches } = club.bot.store;
  const before = await matches.load(await matches.lastIn(channel.id));
  const match = structuredClone(before.match);
  change(match);
  expect(await matches.commit({ before, match, effects: [], wakeAt: match.deadline, now: club.now() })).toBe(true);
}
