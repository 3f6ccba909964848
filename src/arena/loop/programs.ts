import { z } from "zod";
import { guideOf } from "../../agents/guides.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { fitsLimits } from "../../json-limits.ts";
import { applyEvent } from "../../match/decide.ts";
import { readable } from "../../match/letters/letters.ts";
import type { Seat } from "../../match/match.ts";
import { newsFor } from "../../match/seats/programs.ts";
import { headerOf, snapshotOf } from "../../match/views.ts";
import { flawsIn, lettersShown, outgoingOf, writtenLetterSchema } from "../../players/program-letters.ts";
import { seatStatusOf } from "../../players/seat-status.ts";
import { forbiddenTo, type Table } from "./table.ts";

const REASON_LENGTH = 200;
const QUOTED_LENGTH = 80;
/** A refused letter is sent back as it came, which a stack must be able to hold. */
const DEEPEST = 32;

/** What `get_view` and `read_letters` would give the seat's program now. */
export function turnFor(table: Table, seat: Seat): object {
  const { match, game, mailboxes } = table;
  const snapshot = snapshotOf(match, game, seat);
  const status = seatStatusOf({ seat: seat.id, match: snapshot.match, snapshot, news: newsFor(match, seat.id) });
  // It is on the virtual clock, and would seem long past.
  delete status.match.deadline;
  const forbidden = forbiddenTo(table, seat.id);
  const mailbox = (forbidden !== "letters" && mailboxes.get(seat.id)) || [];
  return { ...status, letters: lettersShown(snapshot.match, readable(mailbox, seat.id, match)), forbidden };
}

/** Each letter is checked by itself, so that a bad one does not cost the orders. */
const replySchema = z.object({
  orders: z.array(z.string()),
  letters: z.array(z.unknown()).nullish(),
  reason: z.string().nullish(),
});
export type Reply = z.infer<typeof replySchema>;

export const quoted = (line: string): string =>
  JSON.stringify(line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}…` : line);

export function parseReply(line: string): Result<Reply> {
  if (!fitsLimits(line, { depth: DEEPEST })) return refuse(`It answered ${quoted(line)}, which is nested too deep.`);
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return refuse(`It printed ${quoted(line)}, which is not JSON. Print all but answers to standard error.`);
  }
  const reply = replySchema.safeParse(json);
  return reply.success ? ok(reply.data) : refuse(`It answered ${quoted(line)}. ${flawsIn(reply.error)}`);
}

/** What of a reply the match did not take. */
export interface Refusals {
  refused: { order: string; reason: string }[];
  unsent: { letter: unknown; reason: string }[];
}

function sendWritten(table: Table, by: string, letter: unknown): Result<void> {
  if (forbiddenTo(table, by) === "letters") return refuse("This run forbids you letters.");
  const written = writtenLetterSchema.safeParse(letter);
  if (!written.success) return refuse(flawsIn(written.error));
  const outgoing = outgoingOf(headerOf(table.match, table.game), by, written.data);
  return outgoing.ok ? applyEvent(table, { type: "send", by, turn: written.data.turn, ...outgoing.value }) : outgoing;
}

/** By the events that `submit_orders` and `send_letter` come to. */
export function playReply(table: Table, seat: Seat, { orders, letters, reason }: Reply): Refusals {
  const { match, game } = table;
  const guide = guideOf(match);
  const from = { by: seat.id, turn: match.turn };
  const acted = applyEvent(table, { type: "act", ...from, action: guide.submit(orders) });
  const refused = acted.ok
    ? guide.refusals(acted.value, game.view(match.state, seat.id))
    : (orders.length > 0 ? orders : [""]).map((order) => ({ order, reason: acted.reason }));
  if (acted.ok) applyEvent(table, { type: "ready", ...from, ready: refused.length === 0 });
  const unsent = (letters ?? []).flatMap((letter) => {
    const sent = sendWritten(table, seat.id, letter);
    return sent.ok ? [] : { letter, reason: sent.reason };
  });
  if (reason) seat.remark = { reason: [...reason].slice(0, REASON_LENGTH).join("") };
  return { refused, unsent };
}
