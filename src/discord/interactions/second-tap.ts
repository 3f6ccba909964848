import { refuse } from "../../games/result.ts";
import type { Control } from "./command.ts";

/** Longer than a double tap, and shorter than it takes to read a message and choose. */
export const SECOND_TAP_MS = 1500;

export interface Tap {
  personId: string;
  messageId: string;
  /** The ids of the message's controls, row by row. */
  layout: readonly (readonly (string | null)[])[];
  pressed: string;
  at: number;
}

/** Notes a tap, and says whether it fell where the same person pressed another button a moment ago. */
export type TapWatch = (tap: Tap) => boolean;

/** It need not outlive a restart, which takes longer than any double tap. */
export function watchTaps(): TapWatch {
  let recent: { spot: string; pressed: string; at: number }[] = [];
  return ({ personId, messageId, layout, pressed, at }) => {
    const row = layout.findIndex((ids) => ids.includes(pressed));
    if (row < 0) return false;
    const spot = [personId, messageId, row, layout[row]?.indexOf(pressed)].join();
    recent = [...recent.filter((old) => Math.abs(at - old.at) < SECOND_TAP_MS), { spot, pressed, at }];
    return recent.some((old) => old.spot === spot && old.pressed !== pressed);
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
