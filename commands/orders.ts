import { reply, update } from "../src/discord/command.ts";
import { presenterOf } from "../src/discord/presenters.ts";
import { atSeat, seatControl } from "./which-match.ts";

export const orders = atSeat({
  name: "orders",
  description: "See your draft or your vote for this turn",
  options: {},
  run: async (_, brief) => reply(presenterOf(brief.match).sheet(brief)),
  controls: {
    orders: seatControl((_, brief, { args: [page] }) =>
      update(presenterOf(brief.match).sheet(brief, { page: Number(page) })),
    ),
  },
});
