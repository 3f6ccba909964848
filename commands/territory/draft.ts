import type { Answer, Call, Command, Control, Given, Options, Press } from "../../src/discord/command.ts";
import { paginate } from "../../src/discord/pages.ts";
import { receiptLines } from "../../src/discord/territory/receipt.ts";
import { sheet } from "../../src/discord/territory/sheet.ts";
import type { TerritoryBrief } from "../../src/discord/territory/words.ts";
import { type Refusal, type Result, refuse } from "../../src/games/result.ts";
import type { Action } from "../../src/games/territory/action.ts";
import { type TerritoryTypes, territory } from "../../src/games/territory/game.ts";
import { MINUTE } from "../../src/match/limits.ts";
import { type Brief, isBriefOf } from "../../src/match/views.ts";
import { atSeat, seatControl, UNFIT } from "../which-match.ts";

const NOTE_LENGTH = 600;
const CONTENT_LENGTH = 1900;

const otherGame = ({ match }: Brief): Refusal =>
  refuse(`That is an order in Territory, and ${match.name} is another game. /help says how it is played.`);

/** An order typed as a turn ended may have been meant for that turn, so the answer says which it joined. */
function lateNote({ match, viewOut, played }: Brief, now: number): string[] {
  const justBegun = !viewOut || (!played && now - match.turnStartedAt < MINUTE);
  return match.turn > 1 && justBegun
    ? [`⏱️ Turn ${match.turn - 1} has just ended, so this is for **turn ${match.turn}**.`]
    : [];
}

/** Stores an edit, and answers with what it did above the sheet as it now stands. */
export async function edit(
  call: Call,
  before: TerritoryBrief,
  action: Action,
  { turn, bare }: { turn?: number; bare?: boolean },
): Promise<Answer> {
  const { service, person } = call;
  const played = await service.play<TerritoryTypes>(before.match.id, { type: "act", by: person.id, turn, action });
  if (!played.ok) return played;
  const { brief, receipt } = played.value;
  const late = turn === undefined ? lateNote({ ...brief, played: before.played }, service.now()) : [];
  const unlocked = before.ready && !brief.ready ? ["You are no longer marked ready."] : [];
  const done = receiptLines(brief.view, receipt);
  const lines = [...late, ...(done.length > 0 ? done : ["Your orders are unchanged."]), ...unlocked];
  const fitting = lines.filter((_, index) => lines.slice(0, index + 1).join("\n").length <= NOTE_LENGTH);
  const rest = paginate([{ lines: lines.slice(fitting.length) }], CONTENT_LENGTH).filter(Boolean);
  return {
    ok: true,
    kind: "update",
    message: sheet(brief, { note: fitting.join("\n"), bare }),
    more: rest.map((content) => ({ content })),
  };
}

interface OrderCommand<O extends Options> extends Omit<Command<O>, "run"> {
  /** The order text that the options come to on this map. */
  text(brief: TerritoryBrief, options: Given<O>): Result<string>;
  misfit?(brief: TerritoryBrief, options: Given<O>): number;
}

/** A command that adds to the draft. */
export function orderCommand<const O extends Options>({ text, misfit, ...spec }: OrderCommand<O>): Command {
  return atSeat<O>({
    ...spec,
    misfit(brief, options) {
      if (!isBriefOf(territory, brief)) return UNFIT;
      return misfit?.(brief, options) ?? Number(!text(brief, options).ok);
    },
    async run(call, brief, options, { turn }) {
      if (!isBriefOf(territory, brief)) return otherGame(brief);
      const typed = text(brief, options);
      return typed.ok ? edit(call, brief, { type: "add", text: typed.value }, { turn, bare: true }) : typed;
    },
  });
}

export const territoryControl = (
  run: (call: Call, brief: TerritoryBrief, press: Press) => Promise<Answer> | Answer,
): Control =>
  seatControl((call, brief, press) => (isBriefOf(territory, brief) ? run(call, brief, press) : otherGame(brief)));
