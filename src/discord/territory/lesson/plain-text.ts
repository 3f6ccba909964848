import { territory } from "../../../games/territory/game.ts";
import { readOrders } from "../../../games/territory/orders/read.ts";
import { isSnapshotOf } from "../../../match/views.ts";
import { button, makeControlId } from "../../controls.ts";
import type { Call } from "../../interactions/command.ts";
import { offerToSend } from "../../letters/send-letter.ts";
import type { Message } from "../../message.ts";
import { myTurn } from "../../messages/recap.ts";
import { keepText } from "../controls/typed.ts";

/** For a learner who types into the DM: the button that would make an order or a letter of it. Undefined for anyone else. */
export async function lessonText(call: Call, text: string): Promise<Message | undefined> {
  const newest = (await call.service.read.matchesOf(call.person.id)).at(-1)?.snapshot;
  if (!newest?.ok || !newest.value.match.terms.lesson || !isSnapshotOf(territory, newest.value)) return undefined;
  const { match, view, seat } = newest.value;
  const { orders, unread } = readOrders(text, view.board, view.rules.set);
  if (orders.length > 0 && unread.length === 0) {
    return {
      content:
        "🎓 That reads as orders, but plain text changes nothing by itself. `/order` takes typed orders at once.",
      rows: myTurn(
        match,
        button("Add to my orders", makeControlId("supersede", match, await keepText(call, text)), "good"),
      ),
    };
  }
  const question = "🎓 Plain text goes to nobody by itself. Is it a letter? If not, **My turn** has the buttons.";
  const tutor = match.players.filter((player) => player.seat !== seat);
  const offer = await offerToSend(call, match, question, tutor, text);
  return { ...offer, rows: [...(offer.rows ?? []), ...myTurn(match)] };
}
