import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { guideOf } from "../../agents/guides.ts";
import { Complaint } from "../../complaint.ts";
import type { Result } from "../../games/result.ts";
import type { LlmSettings } from "../../llm/endpoint.ts";
import { connect, type Exchange, type Llm } from "../../llm/meter.ts";
import { type PlayerDeps, playModel } from "../../llm/player.ts";
import { rehearse } from "../../match/play.ts";
import { snapshotOf } from "../../match/views.ts";
import type { Question } from "../../players/question.ts";
import { think } from "../../players/think.ts";
import { askingAt, playDecision } from "../loop/computers.ts";
import type { Table } from "../loop/table.ts";
import { type Cap, isReached, reserveCall, spendTokens } from "./cap.ts";
import { countLapse, type Note, type Outsider, type Sitting } from "./entrant.ts";

/** What a run's models need. It holds the key, so it is never saved. */
export interface Models {
  settings: LlmSettings;
  cap: Cap;
  /** The file that gets each prompt and reply. */
  log?: string;
}

/** Adds to the log, which threads share. With no text, it only checks that it can. */
export function addToLog(file: string, text = ""): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, text);
  } catch (error) {
    throw new Complaint(`Cannot write the models' log ${JSON.stringify(file)}: ${(error as Error).message}.`);
  }
}

/** The models of one match share its budget, as in Discord, where a built-in player takes over once that is spent. */
function accountFor({ settings, cap }: Models): PlayerDeps["spending"] {
  const spent = { calls: 0, tokens: 0 };
  return {
    async reserveCall() {
      if (isReached(settings.perMatch, spent)) return false;
      const reserved = reserveCall(cap);
      // At the run's cap the match is dropped instead, or the rest of the run would measure only stand-ins.
      if (!reserved.ok) throw new Complaint(reserved.reason);
      spent.calls++;
      return true;
    },
    async addTokens(_, tokens) {
      spent.tokens += tokens;
      spendTokens(cap, tokens);
    },
  };
}

interface ModelMatch {
  llm: Llm;
  spending: PlayerDeps["spending"];
  log: string | undefined;
  note(note: Note): void;
}

function sit({ llm, spending, log, note }: ModelMatch, sitting: Sitting, model: string): Outsider {
  const { table, seat, conduct, number } = sitting;
  const { match, game } = table;
  let failure = "";
  function onExchange({ messages, completion, tokens }: Exchange): void {
    conduct.calls++;
    conduct.tokens += tokens;
    const failed = "cause" in completion && `${completion.status ?? ""} ${completion.cause}`.trim();
    failure = failed ? `Its last call failed: ${failed}. ` : "";
    const line = { match: number + 1, turn: match.turn, seat: seat.id, model, messages, reply: completion };
    if (log) addToLog(log, `${JSON.stringify(line)}\n`);
  }
  return {
    async ask() {
      const asking = askingAt(table, seat);
      const asker = { guildId: match.guildId, unattended: true };
      const context = { model, asker, snapshot: snapshotOf(match, game, seat), letters: asking.letters };
      const began = performance.now();
      let forStandIn: Question | undefined;
      failure = "";
      const decision = await playModel(llm, asking.question, context, new AbortController().signal, {
        spending,
        onExchange,
        now: () => table.now,
        log: { warn() {} },
        rehearse: (action, letters) => rehearse(match, game, seat.id, action, letters),
        // Its search would hold the thread while the others' time runs, so it waits until they have answered.
        standIn(question) {
          forStandIn = question;
          return { actions: [] };
        },
      });
      conduct.milliseconds += performance.now() - began;
      // Past its decisions for the turn, a model is not called.
      if (decision.actions.length > 0 || decision.lapse) conduct.decisions++;
      return () => {
        const { actions, reason } = forStandIn ? think(forStandIn) : decision;
        const { acted } = playDecision(table, asking, { ...decision, actions, reason });
        const { lapse } = decision;
        if (lapse) {
          const how = failure + (forStandIn ? `${forStandIn.agent} played for it.` : "Its earlier orders stand.");
          note(countLapse(sitting, `llm:${model}`, lapse === "time-out" ? "silence" : lapse, how));
        }
        if (forStandIn) conduct.standIns++;
        else for (const result of acted) conduct.refused += refusedIn(table, seat.id, result);
      };
    },
  };
}

const refusedIn = ({ match, game }: Table, seat: string, acted: Result<unknown>): number =>
  acted.ok ? guideOf(match).refusals(acted.value, game.view(match.state, seat)).length : 1;

export type SeatModel = (sitting: Sitting, model: string) => Outsider;

/** Call it once on each thread, and what it gives once for each match. */
export function modelsOn(models: Models, note: (note: Note) => void): () => SeatModel {
  const llm = connect(models.settings);
  return () => {
    const match = { llm, spending: accountFor(models), log: models.log, note };
    return (sitting, model) => sit(match, sitting, model);
  };
}
