import { type Aid, aidAgreed, ordersToSend } from "../../../agents/territory/promises.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { outcomeOf } from "../../../games/territory/views/outcome.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { type Button, button, makeControlId } from "../../controls.ts";
import type { TerritorySnapshot } from "../words.ts";

const serves = (order: Order, { ally, region }: Aid): boolean =>
  order.type === "support" && order.ally === ally && order.to === region;

export const sentFor = (view: SeatView, aid: Aid, draft: readonly Order[] = view.draft): number =>
  outcomeOf(view, draft).lines.reduce((sum, { order, expected }) => sum + (serves(order, aid) ? expected : 0), 0);

/** The support promised for this turn that the sheet does not send in full. Of two promises alike, the larger. */
export const aidLacking = (view: SeatView): Aid[] =>
  aidAgreed(view)
    .owed.toSorted((a, b) => b.troops - a.troops)
    .filter((aid, place, all) => all.findIndex((it) => it.ally === aid.ally && it.region === aid.region) === place)
    .filter((aid) => sentFor(view, aid) < aid.troops);

/** The draft with that support, if it leaves enough troops free. The largest garrisons give first. */
function withSpare(view: SeatView, draft: readonly Order[], aid: Aid): Order[] | undefined {
  const sheet = [...draft, ...ordersToSend(view, aid, draft)];
  return sentFor(view, aid, sheet) >= aid.troops ? sheet : undefined;
}

/** Other marches give up troops only if they must, and other promises never. Undefined if it cannot be sent at all. */
export function withAid(view: SeatView, aid: Aid, draft: readonly Order[] = view.draft): Order[] | undefined {
  const rest = draft.filter((order) => !serves(order, aid));
  const beside = withSpare(view, rest, aid);
  if (beside) return beside;
  const { owed } = aidAgreed(view);
  const marches = outcomeOf(view, rest).lines.filter(
    ({ order, problem }) => "from" in order && !problem && !owed.some((other) => serves(order, other)),
  );
  const firm = rest.filter((order) => !marches.some((line) => line.order === order));
  const sheet = withSpare(view, firm, aid);
  if (!sheet) return undefined;
  for (const { order, full } of marches) {
    if (!("from" in order)) continue;
    const troops = Math.min(full, outcomeOf(view, [...sheet, { ...order, troops: "all" }]).lines.at(-1)?.full ?? 0);
    if (troops > 0) sheet.push(troops === full && order.troops !== "all" ? order : { ...order, troops });
  }
  return sheet;
}

/** The draft with all the promised support that can be sent. */
export const withAllAid = (view: SeatView): Order[] =>
  aidLacking(view).reduce((draft, aid) => withAid(view, aid, draft) ?? draft, view.draft);

export const promiseButtons = ({ match, view }: TerritorySnapshot): Button[] =>
  aidLacking(view).some((aid) => withAid(view, aid))
    ? [button("Send promised support", makeControlId("keep-promise", match), "good")]
    : [];
