import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Complaint } from "../complaint.ts";
import type { Remark } from "../match/match.ts";
import { checksumOf, REPLAY_VERSION, type Replay } from "../replay/replay.ts";
import { makeReplay } from "../replay/replay-text.ts";
import type { Contest, Transcript } from "./arena.ts";
import type { Talk } from "./play.ts";

type Played = Pick<Contest, "game" | "options">;

function remarksIn({ reasons, fallbacks }: Talk): Record<string, Remark> {
  const remarks: Record<string, Remark> = {};
  for (const [seat, reason] of Object.entries(reasons)) remarks[seat] = { reason };
  for (const [seat, fallback] of Object.entries(fallbacks ?? {})) remarks[seat] = { ...remarks[seat], fallback };
  return remarks;
}

/** No person plays, so every letter and reason is open. */
export function arenaReplay({ game, options }: Played, name: string, played: Transcript): Replay {
  const { seed, openingSeed, agents, programs = [], opening, turns } = played;
  const last = turns.at(-1)?.after;
  return {
    version: REPLAY_VERSION,
    name,
    game: game.id,
    rulesVersion: game.rulesVersion,
    options,
    tuning: game.tuning,
    seed,
    openingSeed,
    players: game.seats(options).map((seat, place) => {
      const name = agents[place] ?? seat;
      return { seat, kind: programs.includes(name) ? "program" : "computer", name };
    }),
    opening,
    turns: turns.map(({ before, after, talk }, index) => ({
      turn: index + 1,
      orders: game.orders(before),
      checksum: checksumOf(seed, index + 1, game.orders(before)),
      remarks: remarksIn(talk),
      result: game.summary(after),
    })),
    drawn: false,
    winners: [...(game.winners(last) ?? [])],
    revealed: game.revealed?.(last),
    letters: turns.flatMap(({ talk }, index) => talk.letters.map((letter) => ({ ...letter, turn: index + 1 }))),
  };
}

export const matchName = (number: number): string => `arena-${String(number + 1).padStart(4, "0")}`;

export function saveMatch(folder: string, contest: Played, number: number, played: Transcript): void {
  const name = matchName(number);
  const text = makeReplay(arenaReplay(contest, name, played));
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.json`), text);
  } catch (error) {
    throw new Complaint(`Cannot save replays in ${JSON.stringify(folder)}: ${(error as Error).message}.`);
  }
}
