import { expect } from "vitest";
import { scriptedPlayer } from "../../src/agents/territory/scripted.ts";
import { streamFor } from "../../src/games/random.ts";
import { makeOrder } from "../../src/games/territory/orders/order-text.ts";
import { textOf } from "../support/club.ts";

/** Types what a sensible player would, from that person's own view. */
export async function giveOrders(club, channel, person, place) {
  const { view } = await club.snapshot(channel, person);
  const { actions } = scriptedPlayer.decide({ view, letters: [], random: streamFor("test", view.seat) });
  const orders = actions.flatMap((action) => action.orders ?? []).filter(({ type }) => type !== "trade");
  if (orders.length === 0) return;
  const { message } = await person.command(place, "order", {
    orders: orders.map((order) => makeOrder(order, view.board)).join("; "),
  });
  expect(message.flags & 64).toBe(64);
  expect(textOf(message)).toContain("Saved");
}

/** Requests that count against the bot's rate limit. */
export const sent = (club) => club.discord.requests.filter(({ route }) => !/interactions|webhooks/.test(route)).length;
