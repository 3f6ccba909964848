import { refuse } from "../../games/result.ts";
import { makeControlId, parseControlId } from "../controls.ts";
import type { Control } from "./command.ts";

/** Longer than a double tap, and shorter than it takes to read a message and choose. */
export const SECOND_TAP_MS = 1500;

export interface Tap {
  personId: string;
  messageId: string;
  /** The message came by itself, and not as the answer to a command or a press. */
  unasked: boolean;
  /** The ids of the message's controls, row by row. */
  layout: readonly (readonly (string | null)[])[];
  pressed: string;
  at: number;
}

/** Notes a tap, and says whether its button has taken the place of one that the same person pressed a moment ago. */
export type TapWatch = (tap: Tap) => boolean;

function isNextTurns(button: string, earlier: string): boolean {
  const [is, was] = [parseControlId(button), parseControlId(earlier)];
  return is.turn > was.turn && makeControlId(is.control, { id: is.matchId, turn: was.turn }, ...is.args) === earlier;
}

/** It need not outlive a restart, which takes longer than any double tap. */
export function watchTaps(): TapWatch {
  let recent: { personId: string; spot: string; pressed: string; at: number }[] = [];
  return ({ personId, messageId, unasked, layout, pressed, at }) => {
    const row = layout.findIndex((ids) => ids.includes(pressed));
    if (row < 0) return false;
    const spot = [messageId, row, layout[row]?.indexOf(pressed)].join();
    recent = [...recent.filter((old) => Math.abs(at - old.at) < SECOND_TAP_MS), { personId, spot, pressed, at }];
    const others = recent.filter((old) => old.personId === personId && old.pressed !== pressed);
    const last = others.at(-1);
    // A tap that ends a turn brings the next turn's message, with the same button where the finger is.
    return others.some((old) => old.spot === spot) || Boolean(unasked && last && isNextTurns(pressed, last.pressed));
  };
}

const TOO_SOON = refuse(
  "That button had only just appeared under your finger, so nothing was changed. Press it again if you meant it.",
);

/** For a button that does something weighty: turns away a tap that was aimed at the one that stood there before. */
export const unhurried =
  (control: Control): Control =>
  async (call, press) =>
    press.secondTap ? TOO_SOON : control(call, press);
