import { isDeepStrictEqual } from "node:util";
import { rosters } from "../../../agents/registry.ts";
import { adviserName, standingTrades } from "../../../agents/territory/diplomacy/adviser.ts";
import { refuse } from "../../../games/result.ts";
import { type Enclosure, enclosureSchema } from "../../../games/territory/diplomacy/enclosure.ts";
import { territory } from "../../../games/territory/game.ts";
import { actionSchema } from "../../../games/territory/orders/action.ts";
import { type Colour, colourSchema } from "../../../games/territory/rules.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { presentAt } from "../../../match/seats/occupants.ts";
import { hasLetters } from "../../../match/terms.ts";
import { isSnapshotOf, type MatchHeader } from "../../../match/views.ts";
import { type Button, button, makeAddress, makeControlId } from "../../controls.ts";
import type { Answer, Call } from "../../interactions/command.ts";
import { tryAgainIn } from "../../interactions/rationing.ts";
import { snapshotToPlay } from "../../interactions/which-match.ts";
import { termsText } from "../pacts.ts";
import { side, type TerritorySnapshot } from "../words.ts";
import { edit } from "./draft.ts";

/** The strongest computer's at the table, or the usual one where none has a level. */
export function levelOf({ players }: Pick<MatchHeader, "players">): string {
  const { levels = [], standard } = rosters.territory;
  return (
    levels.findLast((level) => players.some(({ kind, name }) => kind === "computer" && name === level)) ?? standard
  );
}

const promisesIn = (view: SeatView): unknown[] => [
  standingTrades(view),
  view.pacts ?? [],
  (view.proposals ?? []).filter(({ from }) => from === view.seat),
];

/** A pact is a promise that Undo could not take back, so it is left for the player to tap. */
function peaceTip({ match }: TerritorySnapshot, to: Colour, enclosure: Enclosure): { line: string; next?: Button } {
  const why = "one enemy fewer. These orders leave them alone.";
  if (enclosure.type !== "peace") return { line: `🕊️ Accept the peace that ${side(to)} offers: ${why}` };
  const id = makeControlId("propose", match, makeAddress(presentAt(match, to)), "peace", enclosure.turns);
  return {
    line: `🕊️ Offer ${side(to)} peace: ${why}`,
    next: button(`Offer ${side(to)} ${termsText(enclosure)}`, id, "primary"),
  };
}

/** Puts a computer's orders for this view on the sheet, and says why. */
export async function suggest(call: Call, snapshot: TerritorySnapshot): Promise<Answer> {
  const { match, view, seat } = snapshot;
  if (match.terms.suggest === false)
    return refuse(`Suggest is turned off in ${match.name}, so your orders were not changed.`);
  const waitMs = call.service.costly.spend(`suggest ${call.person.id}`);
  if (waitMs > 0)
    return refuse(
      `You have asked for many suggestions in a minute, so your orders were not changed. ${tryAgainIn(waitMs)}`,
    );
  const {
    actions,
    letters = [],
    reason,
  } = await call.agentRunner.think({
    game: match.game,
    agent: adviserName(levelOf(match)),
    // Not from the seed: advice must say nothing of how the real computers will play.
    key: `${match.id}/${seat}/${match.turn}`,
    view,
    memory: undefined,
    letters: [],
    mayWrite: hasLetters(match.terms.press),
  });
  const orders = actionSchema
    .array()
    .parse(actions)
    .flatMap((action) => (action.type === "set" ? action.orders : []));
  // A search takes long enough for a deal to be struck meanwhile, which these orders might break.
  const now = await snapshotToPlay(call, { matchId: match.id, turn: match.turn });
  if (!now.ok) return now;
  if (isSnapshotOf(territory, now.value) && !isDeepStrictEqual(promisesIn(now.value.view), promisesIn(view)))
    return suggest(call, now.value);
  const [peace] = letters.map(({ to, enclosure }) =>
    peaceTip(snapshot, colourSchema.parse(to), enclosureSchema.parse(enclosure)),
  );
  const lead = [reason && `💡 ${reason}`, peace?.line].filter(Boolean).join("\n");
  return edit(call, snapshot, { type: "replace", orders }, { turn: match.turn, lead, next: peace?.next });
}
