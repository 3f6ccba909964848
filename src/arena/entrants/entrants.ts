import type { Seat } from "../../match/match.ts";
import type { NumberedMatch } from "../arena.ts";
import type { Entrant, Entry } from "../batch.ts";
import { blankConduct } from "../conduct.ts";
import { askAgent } from "../loop/computers.ts";
import { openTable } from "../loop/table.ts";
import { type Answer, turnsAt } from "../loop/turns.ts";
import type { Note, Outsider } from "./entrant.ts";
import { type Models, modelsOn } from "./model.ts";
import { Program, USUAL_TIMEOUT_MS } from "./program.ts";

/** One thread's programs and models. It plays one match at a time. */
export class Entrants {
  readonly #entry: Entry;
  readonly #note: (note: Note) => void;
  readonly #models: ReturnType<typeof modelsOn> | undefined;
  /** By name, and by which of that name's seats in a match. */
  readonly #programs = new Map<string, Program>();

  constructor(entry: Entry, models: Models | undefined, note: (note: Note) => void) {
    this.#entry = entry;
    this.#note = note;
    this.#models = models && modelsOn(models, note);
  }

  /** As `playMatch`, but it waits for those who play outside this process. */
  async play({ game, options, seed, seated, conditions, conduct, number }: NumberedMatch<Entrant>): Promise<void> {
    const table = openTable(game, options, seed, seated, conditions);
    const seatModel = this.#models?.();
    const agents = new Map<Seat, () => Answer>();
    const outsiders = new Map<Seat, Outsider>();
    for (const [place, entrant] of seated.entries()) {
      const seat = table.match.seats[place] as Seat;
      const sitting = { table, seat, number, conduct: conduct[place] ?? blankConduct() };
      if ("decide" in entrant) agents.set(seat, () => askAgent(table, seat, entrant, sitting.conduct));
      else if ("command" in entrant) {
        const earlier = seated.slice(0, place).filter(({ name }) => name === entrant.name).length;
        outsiders.set(seat, this.#program(entrant, earlier).sit(sitting));
      } else if (seatModel) outsiders.set(seat, seatModel(sitting, entrant.model));
      else throw new Error(`${entrant.name} has no endpoint`);
    }
    const turns = turnsAt(table);
    let round = turns.next();
    while (!round.done) {
      // Agents hold the thread while they think, so they are done before anyone's time starts to run.
      const first = round.value.map((seat) => agents.get(seat)?.());
      const asked = round.value.map((seat, index) => first[index] ?? outsiders.get(seat)?.ask());
      // Even if one ends the run, the others' calls are paid for, and belong in the log.
      await Promise.allSettled(asked);
      round = turns.next((await Promise.all(asked)).flatMap((answer) => answer ?? []));
    }
    for (const outsider of outsiders.values()) outsider.end?.(round.value);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#programs.values()].map((program) => program.close()));
  }

  #program({ name, command }: { name: string; command: string }, which: number): Program {
    const key = `${name} ${which}`;
    const { timeoutMs = USUAL_TIMEOUT_MS } = this.#entry;
    const program = this.#programs.get(key) ?? new Program(name, command, timeoutMs, this.#note);
    this.#programs.set(key, program);
    return program;
  }
}
