import type { Agent, Decision } from "../../agents/agent.ts";
import type { GameTypes, SeatId } from "../../games/game.ts";
import type { Seat } from "../../match/match.ts";
import { type Applied, applyMove } from "../../match/play.ts";
import { type Asking, askingOf, situationIn } from "../../players/question.ts";
import type { Conduct } from "../conduct.ts";
import { forbiddenTo, type Table } from "./table.ts";
import type { Answer } from "./turns.ts";

/** Discord's question, under the arena's conditions. */
export function askingAt(table: Table, { id, computer }: Seat): Asking {
  if (!computer) throw new Error(`No computer plays ${id}`);
  const forbidden = forbiddenTo(table, id);
  const mailbox = (forbidden !== "letters" && table.mailboxes.get(id)) || [];
  const asking = askingOf(table.match, table.game, { id, computer }, mailbox);
  asking.question.budget = table.conditions.budget;
  asking.question.forbidden = forbidden;
  if (forbidden === "letters") asking.question.mayWrite = false;
  return asking;
}

export function playDecision(
  table: Table,
  { answers }: Asking,
  { actions, letters, reason, memory, fallback }: Decision<GameTypes> & { fallback?: string },
): Applied {
  return applyMove(table, {
    actions,
    letters: forbiddenTo(table, answers.seat) === "letters" ? [] : letters,
    reason,
    fallback,
    // As it would come back from Redis.
    memory: memory === undefined ? undefined : JSON.parse(JSON.stringify(memory)),
    ...answers,
  });
}

/** What the rules would have refused even if no other seat had moved since this one was asked. */
function mistakeIn({ game, match }: Table, seen: unknown, seat: SeatId, made: Decision<GameTypes>): string | undefined {
  let state = seen;
  for (const action of made.actions) {
    const acted = game.act(state, seat, action);
    if (!acted.ok) return acted.reason;
    state = acted.value.state;
  }
  const arrives = match.turn + (match.terms.press === "live" ? 0 : 1);
  for (const { to, enclosure } of made.letters ?? []) {
    const enclosed =
      enclosure === undefined ? undefined : game.enclose?.(state, { from: seat, to, enclosure, arrives });
    if (enclosed && !enclosed.ok) return enclosed.reason;
    state = enclosed?.value.state ?? state;
  }
  return undefined;
}

/** An agent in this process is code under test, so a mistake of its own stops the match. */
export function askAgent(table: Table, seat: Seat, agent: Agent, conduct: Conduct): Answer {
  const asking = askingAt(table, seat);
  const seen = table.match.state;
  const began = performance.now();
  const decision = agent.decide(situationIn(asking.question));
  conduct.milliseconds += performance.now() - began;
  conduct.decisions++;
  return () => {
    const { acted, sent } = playDecision(table, asking, decision);
    if (acted.every(({ ok }) => ok) && sent.every(({ ok }) => ok)) return;
    const mistake = mistakeIn(table, seen, seat.id, decision);
    if (mistake) throw new Error(`${agent.name}, as ${seat.id}, was refused: ${mistake}`);
  };
}
