import { expect } from "vitest";
import { makeOrder } from "../../src/games/territory/orders/order-text.ts";
import { textOf } from "../support/club.ts";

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
