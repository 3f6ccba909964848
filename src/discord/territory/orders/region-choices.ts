import type { RegionId } from "../../../games/territory/map/board.ts";
import { button, MOST_CHOICES, makeControlId, selectRow } from "../../controls.ts";
import type { Menu } from "../../messages/menu.ts";
import { place, type TerritorySnapshot } from "../words.ts";

/** Four rows of four. More would be a wall on a phone. */
const MOST_BUTTONS = 16;

export interface RegionChoice {
  region: RegionId;
  /** Follows its name. */
  note?: string;
  /** For the control: a button's argument, or a list's value. */
  value: string | number;
}

/** A button each or, for many, as few lists as hold them all, by name. */
export function regionChoices(
  { match, view }: TerritorySnapshot,
  control: string,
  choices: readonly RegionChoice[],
): Pick<Menu, "buttons" | "rows"> {
  const options = choices.map(({ region, note, value }) => {
    const name = place(view.board, region);
    return { name, label: note ? `${name} · ${note}` : name, value: `${value}` };
  });
  if (options.length <= MOST_BUTTONS)
    return {
      buttons: options.map(({ label, value }) => button(label, makeControlId(control, match, value), "primary")),
    };
  options.sort((a, b) => a.name.localeCompare(b.name, "en"));
  const lists = Math.ceil(options.length / MOST_CHOICES);
  const each = Math.ceil(options.length / lists);
  const rows = Array.from({ length: lists }, (_, list) => {
    const some = options.slice(list * each, (list + 1) * each);
    const placeholder = lists === 1 ? "Choose a region" : `Regions ${some[0]?.name} to ${some.at(-1)?.name}`;
    return selectRow(
      makeControlId(control, match, `list${list}`),
      placeholder,
      some.map(({ label, value }) => ({ label, value })),
    );
  });
  return { rows: rows.flat() };
}
