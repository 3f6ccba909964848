import { z } from "zod";
import { guideOf } from "../agents/guides.ts";
import { gameNamed } from "../games/registry.ts";
import { isLive } from "../match/match.ts";
import { seatStatusOf, seatStatusSchema } from "../players/seat-status.ts";
import type { Admitted } from "../service/programs.ts";
import { SECOND } from "../time/units.ts";
import { LONGEST_WAIT_SECONDS, USUAL_WAIT_SECONDS, WAITS_AT_ONCE } from "./limits.ts";
import { defineOperation, play } from "./operation.ts";
import { BAD_TOKEN, done, problem } from "./problem.ts";

export const getRules = defineOperation({
  name: "get_rules",
  method: "get",
  path: "/v1/rules",
  description: "The rules of your match's game, and how to write its orders. Read them first.",
  input: z.strictObject({}),
  output: z.object({
    game: z.string(),
    rules: z.string(),
    enclosureSchema: z.looseObject({}).optional().describe("The JSON Schema of what a letter may carry in this game"),
  }),
  async run(_, { match }) {
    const { enclose, schemas } = gameNamed(match.game);
    const enclosureSchema = enclose && { ...z.toJSONSchema(schemas.enclosure, { io: "input" }) };
    return done({ game: match.game, rules: guideOf(match).rules(match.options), enclosureSchema });
  },
});

export const getView = defineOperation({
  name: "get_view",
  method: "get",
  path: "/v1/view",
  description: "How the match stands, and all that your seat can see.",
  input: z.strictObject({}),
  output: seatStatusSchema,
  run: async (_, admitted) => done(seatStatusOf(admitted)),
});

const eventSchema = z.enum(["ended", "turn", "news", "timeout"]);

export const wait = defineOperation({
  name: "wait",
  method: "get",
  path: "/v1/wait",
  description:
    "Waits until a later turn begins, a letter or an offer reaches you, or the match ends, and then gives the view. On a timeout, call it again.",
  input: z.strictObject({
    turn: z.int().min(0).describe("The last turn that you have seen: 0 waits for the start"),
    news: z.int().min(0).optional().describe("From your last view. Without it, only news from now on counts."),
    seconds: z.number().min(0).max(LONGEST_WAIT_SECONDS).default(USUAL_WAIT_SECONDS),
  }),
  output: z.object({ event: eventSchema, ...seatStatusSchema.shape }),
  async run({ programs, waits, token, gone }, before, { turn, news = before.news, seconds }) {
    const eventAt = (now: Admitted): z.infer<typeof eventSchema> => {
      if (!isLive(now.match)) return "ended";
      // A league's token may have moved on to its next table, where the turns count from 1 again.
      const isNewTable = now.match.id !== before.match.id || (now.match.openedBy && now.match.turn < turn);
      if (now.match.turn > turn || isNewTable) return "turn";
      return now.news > news ? "news" : "timeout";
    };
    const open = waits.get(token) ?? 0;
    if (open >= WAITS_AT_ONCE) {
      const reason = `This token has ${WAITS_AT_ONCE} waits open, the most at once. Let one end first.`;
      return problem("rate_limited", reason, { "Retry-After": "5" });
    }
    waits.set(token, open + 1);
    try {
      const after = await programs.until(
        token,
        (now) => eventAt(now) !== "timeout",
        seconds * SECOND,
        gone,
        before.match.id,
      );
      return after ? done({ event: eventAt(after), ...seatStatusOf(after) }) : BAD_TOKEN;
    } finally {
      const left = (waits.get(token) ?? 1) - 1;
      if (left > 0) waits.set(token, left);
      else waits.delete(token);
    }
  },
});

export const submitOrders = defineOperation({
  name: "submit_orders",
  method: "put",
  path: "/v1/orders",
  description:
    "Puts these orders in place of your draft for the turn. If any is refused, the others stand and you are not marked ready: mend it and submit the whole list again.",
  input: z.strictObject({
    turn: z.int().min(0).describe("The turn that they are for, from the view"),
    orders: z.array(z.string()).describe("As the rules write them. An empty list passes."),
    ready: z.boolean().default(true).describe("The turn can end early once every seat is ready"),
  }),
  output: z.object({
    turn: z.int(),
    ready: z.boolean(),
    refused: z.array(z.object({ order: z.string(), reason: z.string() })),
  }),
  async run(visit, admitted, { turn, orders, ready: wanted }) {
    const guide = guideOf(admitted.match);
    const from = { by: admitted.personId, turn };
    const acted = await play(visit, admitted, { type: "act", ...from, action: guide.submit(orders) });
    if (!acted.ok) return acted;
    const { receipt, snapshot } = acted.value;
    const refused = guide.refusals(receipt, snapshot.view);
    const ready = wanted && refused.length === 0;
    if (ready === snapshot.ready) return done({ turn, ready, refused });
    // If the turn has ended in between, it ended with these orders, so this is no refusal.
    const marked = await visit.service.play(admitted.match.id, { type: "ready", ...from, ready });
    return done({ turn, ready: marked.ok ? ready : snapshot.ready, refused });
  },
});
