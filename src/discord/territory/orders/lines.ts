import { checkDraft } from "../../../games/territory/orders/check.ts";
import { statusOf } from "../../../games/territory/orders/offers.ts";
import type { Outcome } from "../../../games/territory/views/outcome.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { escapeText } from "../../text/escape.ts";
import { counted } from "../../text/phrases.ts";
import { orderText } from "../words.ts";

export type Line = Outcome["lines"][number];

const OFF = "so it will not happen. Remove it to free what it offers.";
const STATUSES = {
  open: "not answered yet",
  accepted: "accepted",
  declined: `declined, ${OFF}`,
  replaced: `withdrawn, ${OFF}`,
};

/** What becomes of an order that needs what a trade would bring. */
function shortfall(view: SeatView, { troops, expected, least, most }: Line): string {
  const amount = (count: number): string =>
    troops === undefined ? (count > 0 ? "it runs" : "skipped") : counted(count, "troop");
  if (least === most) return `needs a trade that is off: **${amount(expected)}**.`;
  const need = troops === undefined ? "gold" : "iron";
  const isOffering = checkDraft(view, view.draft).lines.some(
    ({ order, problem }) =>
      order.type === "trade" &&
      !problem &&
      order.get[need] > order.give[need] &&
      statusOf(view.offers, view.seat, order) === "open",
  );
  const luck = isOffering ? "your offer is accepted" : "a trade falls through";
  const better = most > expected ? `, and ${amount(most)} if ${luck}` : "";
  const worse = least < expected ? `, but ${amount(least)} if a partner backs out` : "";
  return `needs a trade: **${amount(expected)}** as things stand${better}${worse}.`;
}

/** Orders are checked as if every trade went through, so a cause can give figures that the rest of the sheet does not. */
function supposition(view: SeatView, { order, problem }: Line): string {
  const firm = view.draft.filter((it) => it.type !== "trade" || statusOf(view.offers, view.seat, it) === "accepted");
  const line = checkDraft(view, firm).lines.find((it) => it.order === order);
  return line && line.problem !== problem ? " That counts a trade that has not been accepted." : "";
}

/** Only an order that runs in full, whatever anyone else does, gets a ✅. */
export function orderLine(view: SeatView, line: Line): string {
  const { order, problem, full, least, most } = line;
  const text = orderText(view.board, order);
  if (problem) return `⚠️ ${text} **will not run.** ${escapeText(problem)}${supposition(view, line)}`;
  if (order.type === "trade") return `🤝 ${text} · ${STATUSES[statusOf(view.offers, view.seat, order)]}`;
  return least === full ? `✅ ${text}` : `${least === most ? "⚠️" : "⏳"} ${text} ${shortfall(view, line)}`;
}

const EMOJI_NAMES = {
  white_check_mark: "✅",
  handshake: "🤝",
  warning: "⚠️",
  hourglass_flowing_sand: "⏳",
  busts_in_silhouette: "👥",
  shield: "🛡️",
  bricks: "🧱",
  rotating_light: "🚨",
  dagger: "🗡️",
};
/** To the end of the line, or to the next mark where a command's box has run the lines together. */
const REST = "[^\\n✅🤝⚠⏳]*";
const REMARKS = new RegExp(
  [
    `· (?:${Object.values(STATUSES).join("|")})`,
    `(?:\\*\\*)?will not run\\.${REST}`,
    `needs a trade(?::| that is off:)${REST}`,
    `^[^\\n✅🤝⚠⏳]* · your orders for turn \\d+${REST}`,
    `^Saved (?:\\d+ orders|[^.\\n]+)\\.(?=\\s*[✅🤝⚠⏳🗡])`,
    `(?:⚔️? \\S+ \\(\\w+\\): your|👥|💰 Spent|🚨 Enough could|🪖 Army|💡 (?:Only|Your?|\\S+ \\w+ awaits)|🗡️? (?:Attacking|Supporting an|You (?:promised|asked))|🛡️? (?:Your \\d+ (?:will|may)|If \\S+ \\w+[^\\n]*? sends? the \\d+ promised)|🧱 \\S+ will defend|✅ You are ready)${REST}`,
    `(?:-# )?(?:If the garrison (?:stays|and its walls stay) as you see|If your team keeps to its|Each troop in support fights|These count at the deadline)${REST}`,
  ].join("|"),
  "gmu",
);

/** A sheet that was copied and pasted back, without what the bot wrote around its orders. Other text is unchanged. */
export const withoutRemarks = (text: string): string =>
  Object.entries(EMOJI_NAMES)
    .reduce((plain, [name, emoji]) => plain.replaceAll(`:${name}:`, emoji), text)
    .replace(REMARKS, "\n");
