import { rosterOf } from "../../agents/registry.ts";
import { gameNamed } from "../../games/registry.ts";
import { ungrown } from "../../match/lobby/setup.ts";
import type { MatchHeader } from "../../match/views.ts";
import { button, MOST_ROWS, makeControlId, nextPage, rowsOf, selectRow } from "../controls.ts";
import type { Message } from "../message.ts";
import { BRAND_COLOUR } from "../messages/lobby/lobby-card.ts";
import { presenterOf } from "../presenters.ts";
import { LEVELS } from "./levels.ts";
import { UNSET } from "./panel.ts";

const SEATS_A_PAGE = MOST_ROWS - 1;

/** A menu for each open seat. `note` says what has just been done. */
export function levelsPanel(match: MatchHeader, wanted = 0, note: readonly string[] = []): Message {
  const game = gameNamed(match.game);
  // A seat that the lobby has grown by goes again when it is left.
  const lasting = game.seats(ungrown(game, match.options));
  const open = match.players.filter(({ seat, kind }) => kind === "empty" && lasting.includes(seat));
  const count = Math.max(1, Math.ceil(open.length / SEATS_A_PAGE));
  const number = Math.min(wanted || 0, count - 1);
  const options = [
    { value: UNSET, label: `As the other computers: ${match.filler}` },
    ...Object.entries(rosterOf(game.id).choices).map(([value, label]) => ({ value, label })),
  ];
  const menus = open.slice(number * SEATS_A_PAGE, (number + 1) * SEATS_A_PAGE).flatMap(({ seat }) => {
    const now = `${presenterOf(match).seatLabel(seat)}: ${match.terms.levels?.[seat] ?? match.filler}`;
    return selectRow(makeControlId("set-level", match, seat, number), now, options);
  });
  const lead = open.length > 0 ? "A seat's level holds if it is still open at the start." : "No seat is open.";
  return {
    embeds: [{ title: `${match.name}: ${LEVELS.label}`, description: [...note, lead].join("\n"), color: BRAND_COLOUR }],
    rows: [
      ...menus,
      ...rowsOf([
        button("Back", makeControlId("settings", match)),
        button("Type them", makeControlId("type-term", match, "levels")),
        ...nextPage({ number, count }, (next) => makeControlId("levels", match, next)),
      ]),
    ],
  };
}
