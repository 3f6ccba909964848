import { refuse } from "../../../games/result.ts";
import { parseGoods, parseOrder } from "../../../games/territory/orders/order-text.ts";
import { type Colour, colourSchema } from "../../../games/territory/rules.ts";
import { makeControlId, parseAddress } from "../../controls.ts";
import { type Answer, type Call, type Control, type Press, reply, say } from "../../interactions/command.ts";
import { handoverNote } from "../../letters/send-letter.ts";
import { menuMessage } from "../../messages/menu.ts";
import { termsMenu } from "../orders/terms-menu.ts";
import { tradeMenu } from "../orders/trade-menu.ts";
import { type TerritorySnapshot, tint } from "../words.ts";
import { edit, territoryControl } from "./draft.ts";
import { propose, spending } from "./pacts.ts";

type Run = (call: Call, snapshot: TerritorySnapshot, to: Colour, press: Press) => Promise<Answer> | Answer;

/** A button under a letter is for that letter's reader, and not for whoever has taken the seat since. */
const forReader = (run: Run): Control =>
  territoryControl((call, snapshot, press) => {
    const address = parseAddress(press.args[0] ?? "");
    const note = handoverNote(snapshot.match, address);
    return note ? refuse(`${note} Nothing was sent.`) : run(call, snapshot, colourSchema.parse(address.seat), press);
  });

/** Each answers in a new message, since the receipt may hold other buttons that are still wanted. */
export const letterControls: Record<string, Control> = {
  "letter-proposal": forReader(async (call, snapshot, _, press) => {
    const sent = await propose(call, snapshot, press);
    const own = makeControlId("letter-proposal", snapshot.match, ...press.args);
    return sent.ok ? spending(say(sent.value.note), [own]) : sent;
  }),

  "letter-trade": forReader(async (call, snapshot, to, { turn, args }) => {
    const { match, view } = snapshot;
    const order = parseOrder(`trade ${to} ${args[1]} for ${args[2]}`, view.board, view.rules.set);
    if (!order.ok) return order;
    const answer = await edit(call, snapshot, { type: "put", order: order.value }, { turn, bare: true });
    if (!answer.ok || answer.kind !== "update") return answer;
    return spending({ ...answer, kind: "reply" }, [makeControlId("letter-trade", match, ...args)]);
  }),

  "letter-menu": forReader((_, snapshot, to, { args: [, kind = "", chosen] }) => {
    if (kind !== "trade") return reply(termsMenu(snapshot, to, kind, chosen ? [Number(chosen)] : []));
    const give = chosen ? parseGoods(chosen) : undefined;
    const menu = tradeMenu(snapshot, to, give?.ok ? give.value : undefined);
    return reply(menuMessage(snapshot, tint(snapshot.view.seat), menu));
  }),
};
