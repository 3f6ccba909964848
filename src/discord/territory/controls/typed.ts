import { createHash } from "node:crypto";
import { ok, type Result, refuse } from "../../../games/result.ts";
import type { Receipt } from "../../../games/territory/orders/action.ts";
import { makeOrder } from "../../../games/territory/orders/order-text.ts";
import { areRivals } from "../../../games/territory/orders/sheet.ts";
import { type Button, button, makeControlId, rowsOf } from "../../controls.ts";
import type { Answer, Call } from "../../interactions/command.ts";
import { clip, escapeText } from "../../text/escape.ts";
import { paginate } from "../../text/pages.ts";
import { unreadLines } from "../orders/receipt.ts";
import type { TerritorySnapshot } from "../words.ts";

export const CONTENT_LENGTH = 1900;

/** Order text is too long for a button's id. It is filed by its content, so the same slip twice is kept once. */
export function keepText({ addresses, person }: Call, orders: string): Promise<string> {
  const id = createHash("sha256").update(orders).digest("hex").slice(0, 16);
  return addresses.keep(person.id, { command: "order", options: { orders } }, id);
}

export async function keptText({ addresses, person }: Call, id = ""): Promise<Result<string>> {
  const text = (await addresses.readKept(person.id, id))?.options.orders;
  return text === undefined ? refuse("I no longer have that text, so nothing was changed.") : ok(text);
}

/** `then` is the control that takes the mended text. */
async function mendButton(call: Call, { match }: TerritorySnapshot, text: string, then: string): Promise<Button> {
  return button("Mend the text", makeControlId("mend", match, await keepText(call, text), then), "primary");
}

/** A short message of its own, since above a sheet the error would be scrolled out of view. */
export async function handBack(
  call: Call,
  snapshot: TerritorySnapshot,
  { type, text }: { type: "add" | "rewrite"; text: string },
  { unread }: Receipt,
): Promise<Answer> {
  const heading = `⚠️ **Nothing was saved.** Your orders in **${snapshot.match.name}** are unchanged.`;
  const [first, ...rest] = paginate([{ lines: [heading, ...unreadLines(unread)] }], CONTENT_LENGTH);
  const message = {
    content: first,
    embeds: [{ title: "What you wrote", description: clip(escapeText(text.trim()), 4096) }],
    rows: rowsOf([await mendButton(call, snapshot, text, type === "add" ? "add-text" : "rewrite")]),
  };
  return { ok: true, kind: "reply", message, more: rest.map((content) => ({ content })) };
}

/** After typed orders were added: to mend those that were not, and to have the new ones replace those like them. */
export async function secondThoughts(call: Call, before: TerritorySnapshot, receipt: Receipt): Promise<Button[]> {
  const { match, view } = before;
  const buttons: Button[] = [];
  const repeats = receipt.added
    .filter(({ order }) => order.type !== "trade" && view.draft.some((old) => areRivals(old, order)))
    .map(({ order }) => makeOrder(order, view.board));
  if (repeats.length > 0) {
    const label = repeats.length === 1 ? `Replace instead: ${repeats[0]}` : "Replace the earlier ones instead";
    buttons.push(button(label, makeControlId("supersede", match, await keepText(call, repeats.join("\n"))), "primary"));
  }
  const unread = receipt.unread.map(({ text }) => text).join("\n");
  return unread ? [...buttons, await mendButton(call, before, unread, "add-text")] : buttons;
}
