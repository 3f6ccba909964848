import { reply, update } from "../src/discord/interactions/command.ts";
import { atSeat, seatControl } from "../src/discord/interactions/which-match.ts";
import { presenterOf } from "../src/discord/presenters.ts";

export const orders = atSeat({
  name: "orders",
  description: "See your draft or your vote for this turn",
  options: {},
  run: async (_, snapshot) => reply(presenterOf(snapshot.match).sheet(snapshot)),
  controls: {
    orders: seatControl((_, snapshot, { args: [page] }) =>
      update(presenterOf(snapshot.match).sheet(snapshot, { page: Number(page) })),
    ),
  },
});
