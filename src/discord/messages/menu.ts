import type { SeatSnapshot } from "../../match/views.ts";
import { type Button, button, MOST_ROWS, makeControlId, type Row, rowsOf } from "../controls.ts";
import type { Message, Picture } from "../message.ts";

export interface Menu {
  question: string;
  lines?: readonly string[];
  buttons?: readonly Button[];
  rows?: readonly Row[];
  /** The id of the step before, if that is not the sheet. */
  back?: string;
  picture?: Picture;
}

/** One step towards an order or a letter. It stands where the sheet did. */
export function menuMessage(snapshot: SeatSnapshot, color: number, menu: Menu): Message {
  const { match } = snapshot;
  const { question, lines = [], buttons = [], rows = [], back, picture } = menu;
  const description = [...lines, `-# ${match.name}, turn ${match.turn}`].join("\n");
  return {
    beneathNews: snapshot,
    embeds: [{ title: question, description, color }],
    ...(picture && { picture }),
    rows: [
      ...rowsOf(buttons, Math.max(2, Math.ceil(buttons.length / (MOST_ROWS - 1 - rows.length)))),
      ...rows,
      ...rowsOf([button("Back", back ?? makeControlId("orders", match))]),
    ],
  };
}
