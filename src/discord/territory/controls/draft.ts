import { type Refusal, type Result, refuse } from "../../../games/result.ts";
import { territory } from "../../../games/territory/game.ts";
import type { Action } from "../../../games/territory/orders/action.ts";
import { notUnder, type Order } from "../../../games/territory/orders/order.ts";
import { isSnapshotOf, type SeatSnapshot } from "../../../match/views.ts";
import { MINUTE } from "../../../time/units.ts";
import { type Button, MOST_ROWS, rowsOf, withButton } from "../../controls.ts";
import type { Answer, Call, Command, Control, Given, Options, Press } from "../../interactions/command.ts";
import { atSeat, seatControl, UNUSABLE } from "../../interactions/which-match.ts";
import { paginate } from "../../text/pages.ts";
import { receiptLines } from "../orders/receipt.ts";
import { sheet } from "../orders/sheet.ts";
import type { TerritorySnapshot } from "../words.ts";
import { CONTENT_LENGTH, handBack, secondThoughts } from "./typed.ts";

const NOTE_LENGTH = 600;

const otherGame = ({ match }: SeatSnapshot): Refusal =>
  refuse(`That is an order in Territory, and ${match.name} is another game. /help says how it is played.`);

export function barTo({ view }: TerritorySnapshot, type?: Order["type"]): Refusal | undefined {
  const cause = type && notUnder(view.rules.set, { type });
  return cause ? refuse(cause) : undefined;
}

/** An order typed as a turn ended may have been meant for that turn, so the answer says which it joined. */
function lateNote({ match, viewOut, played }: SeatSnapshot, now: number): string[] {
  const justBegun = !viewOut || (!played && now - match.turnStartedAt < MINUTE);
  return match.turn > 1 && justBegun
    ? [`⏱️ Turn ${match.turn - 1} has just ended, so this is for **turn ${match.turn}**.`]
    : [];
}

/** Stores an edit, and answers with what it did above the sheet as it now stands. */
export async function edit(
  call: Call,
  before: TerritorySnapshot,
  action: Action,
  { turn, bare, lead, next }: { turn?: number; bare?: boolean; lead?: string; next?: Button },
): Promise<Answer> {
  const { service, person } = call;
  const played = await service.playIn(territory, before.match.id, { type: "act", by: person.id, turn, action });
  if (!played.ok) return played;
  const { snapshot, receipt } = played.value;
  const understoodNothing = receipt.unread.length > 0 && receipt.added.length + receipt.removed.length === 0;
  if (understoodNothing && (action.type === "add" || action.type === "rewrite")) {
    return handBack(call, snapshot, action, receipt);
  }
  const late = turn === undefined ? lateNote({ ...snapshot, played: before.played }, service.now()) : [];
  const unlocked = before.ready && !snapshot.ready ? ["You are no longer marked ready."] : [];
  const done = receiptLines(snapshot.view, receipt);
  const undo = action.type === "replace" && snapshot.view.undo?.length ? ["**Undo** brings your orders back."] : [];
  const lines = [
    ...late,
    ...(lead ? [lead] : []),
    ...undo,
    ...(done.length > 0 ? done : ["Your orders are unchanged."]),
    ...unlocked,
  ];
  const fitting = lines.filter((_, index) => lines.slice(0, index + 1).join("\n").length <= NOTE_LENGTH);
  const rest = paginate([{ lines: lines.slice(fitting.length) }], CONTENT_LENGTH).filter(Boolean);
  const message = sheet(snapshot, { note: fitting.join("\n"), bare });
  const buttons = action.type === "add" ? await secondThoughts(call, before, receipt) : [];
  return {
    ok: true,
    kind: "update",
    // In a full message they take the place of the row that answers offers, which Trade also shows.
    message: { ...message, rows: withButton([...rowsOf(buttons), ...(message.rows ?? [])].slice(0, MOST_ROWS), next) },
    more: rest.map((content) => ({ content })),
  };
}

interface OrderCommand<O extends Options> extends Omit<Command<O>, "run"> {
  /** The order text that the options come to on this map. */
  text(snapshot: TerritorySnapshot, options: Given<O>): Result<string>;
  mismatch?(snapshot: TerritorySnapshot, options: Given<O>): number;
  /** The order that it gives, if some rule set has none such. */
  gives?: Order["type"];
}

/** A command that adds to the draft. */
export function orderCommand<const O extends Options>({ text, mismatch, gives, ...spec }: OrderCommand<O>): Command {
  return atSeat<O>({
    ...spec,
    mismatch(snapshot, options) {
      if (!isSnapshotOf(territory, snapshot) || barTo(snapshot, gives)) return UNUSABLE;
      return mismatch?.(snapshot, options) ?? Number(!text(snapshot, options).ok);
    },
    async run(call, snapshot, options, { turn }) {
      if (!isSnapshotOf(territory, snapshot)) return otherGame(snapshot);
      const typed = barTo(snapshot, gives) ?? text(snapshot, options);
      return typed.ok ? edit(call, snapshot, { type: "add", text: typed.value }, { turn, bare: true }) : typed;
    },
  });
}

export const territoryControl = (
  run: (call: Call, snapshot: TerritorySnapshot, press: Press) => Promise<Answer> | Answer,
): Control =>
  seatControl((call, snapshot, press) =>
    isSnapshotOf(territory, snapshot) ? run(call, snapshot, press) : otherGame(snapshot),
  );
