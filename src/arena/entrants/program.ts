import { guideOf } from "../../agents/guides.ts";
import { keyFor } from "../../games/random.ts";
import { SECOND } from "../../time/units.ts";
import { parseReply, playReply, quoted, type Refusals, type Reply, turnFor } from "../loop/programs.ts";
import { Child, type Lapse } from "./child.ts";
import { countLapse, type Note, type Outsider, placeOf, type Sitting } from "./entrant.ts";

export const USUAL_TIMEOUT_MS = 10 * SECOND;
/** After the run, for a program to save what it has learnt. */
const LEAVING_MS = 2 * SECOND;
const MOST_LOGGED_CHARACTERS = 50_000;

const NO_REFUSALS: Refusals = { refused: [], unsent: [] };

/** A program's process for one seat at a time, kept between matches and started again after each lapse. */
export class Program {
  readonly #name: string;
  readonly #command: string;
  readonly #timeoutMs: number;
  readonly #note: (note: Note) => void;
  #child: Child | undefined;
  #logged = 0;
  #lastLogged = "";
  /** What it last logged before a lapse. One that cannot start says the same each time. */
  #lastWords = "";

  constructor(name: string, command: string, timeoutMs: number, note: (note: Note) => void) {
    this.#name = name;
    this.#command = command;
    this.#timeoutMs = timeoutMs;
    this.#note = note;
  }

  sit(sitting: Sitting): Outsider {
    const { table, seat, conduct } = sitting;
    const { match, game } = table;
    const guide = guideOf(match);
    const seed = keyFor(match.seed, `program/${seat.id}`);
    const start = { type: "start", game: game.id, seat: seat.id, rules: guide.rules(match.options), seed };
    let isKept = this.#child !== undefined;
    let refusals = NO_REFUSALS;
    this.#child?.tell(start);
    return {
      ask: async () => {
        const turn = { type: "turn", ...turnFor(table, seat), ...refusals };
        const began = performance.now();
        let reply = await this.#reply(start, turn);
        // It may have left, or said goodbye, at the last match's end. Which match follows that depends on the threads.
        if (isKept && "cause" in reply && reply.cause !== "silence") reply = await this.#reply(start, turn);
        isKept = false;
        conduct.milliseconds += performance.now() - began;
        conduct.decisions++;
        return () => {
          if ("cause" in reply) this.#note(countLapse(sitting, this.#name, reply.cause, reply.how));
          refusals = "cause" in reply ? NO_REFUSALS : playReply(table, seat, reply);
          conduct.refused += refusals.refused.length;
          this.#noteRefusals(sitting, refusals);
        };
      },
      end: ({ winners, state }) =>
        this.#child?.tell({ type: "end", winners, view: guide.describe(game.view(state, seat.id)) }),
    };
  }

  async close(): Promise<void> {
    await this.#child?.stop(LEAVING_MS);
    this.#child = undefined;
  }

  async #reply(start: object, turn: object): Promise<Reply | Lapse> {
    if (!this.#child) {
      this.#child = new Child(this.#command, (text) => this.#log(text));
      this.#child.tell(start);
    }
    const heard = await this.#child.ask(turn, this.#timeoutMs);
    const reply = typeof heard === "string" ? parseReply(heard) : heard;
    if ("value" in reply) return reply.value;
    await this.#child.stop();
    this.#lastWords = this.#lastLogged;
    this.#child = undefined;
    return "cause" in reply ? reply : { cause: "nonsense", how: reply.reason };
  }

  #noteRefusals(sitting: Sitting, { refused: [order], unsent: [letter] }: Refusals): void {
    const note = (what: string, why: string): void =>
      this.#note({
        kind: `${this.#name} ${what}`,
        text: `${this.#name} had ${what} refused ${placeOf(sitting)}${why}`,
      });
    if (order) note("an order", `: ${quoted(order.order)}. ${order.reason}`);
    if (letter) note("a letter", `. ${letter.reason}`);
  }

  #log(text: string): void {
    const room = MOST_LOGGED_CHARACTERS - this.#logged;
    if (room <= 0 || text === this.#lastWords) return;
    this.#lastLogged = text;
    this.#logged += text.length;
    const lines = text.slice(0, room).trimEnd().split("\n");
    if (text.length >= room) lines.push("(The rest is left out. To keep it all, end the command with 2>>FILE.)");
    this.#note({ text: lines.map((line) => `[${this.#name}] ${line}`).join("\n") });
  }
}
