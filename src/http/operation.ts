import type { z } from "zod";
import type { GameTypes } from "../games/game.ts";
import type { Log } from "../log.ts";
import type { SeatEvent } from "../match/events.ts";
import { flawsIn } from "../players/program-letters.ts";
import type { Admitted, Programs } from "../service/programs.ts";
import type { Played, Service } from "../service/service.ts";
import { type ApiResult, BAD_TOKEN, fault, type Problem, problem } from "./problem.ts";

/** One request that bears a token. */
export interface Visit {
  service: Service;
  programs: Programs;
  log: Log;
  /** This process's open waits, by token. */
  waits: Map<string, number>;
  token: string;
  /** Aborts when the caller hangs up. */
  gone: AbortSignal;
}

/** Something that a program can do: a route, an entry in the OpenAPI description and an MCP tool all at once. */
export interface Operation<I extends z.ZodObject = z.ZodObject, O extends z.ZodObject = z.ZodObject> {
  name: string;
  method: "get" | "post" | "put";
  path: string;
  description: string;
  input: I;
  output: O;
  run(visit: Visit, admitted: Admitted, input: z.output<I>): Promise<ApiResult<z.output<O>>>;
}

/** Gives `run` the types of its schemas. */
export const defineOperation = <I extends z.ZodObject, O extends z.ZodObject>(operation: Operation<I, O>): Operation =>
  operation as Operation;

export const malformed = (error: z.ZodError): Problem => problem("malformed", flawsIn(error));

/** The token is looked at again here, because it may have been revoked while the body was on its way. */
export async function perform(
  operation: Operation,
  visit: Visit,
  input: Record<string, unknown>,
): Promise<ApiResult<Record<string, unknown>>> {
  try {
    const admitted = await visit.programs.admit(visit.token);
    return admitted ? await operation.run(visit, admitted, input) : BAD_TOKEN;
  } catch (error) {
    return fault(visit.log, error);
  }
}

export async function play<K extends SeatEvent["type"]>(
  { service }: Visit,
  { match }: Admitted,
  event: SeatEvent & { type: K },
): Promise<ApiResult<Played<GameTypes, K>>> {
  const played = await service.play<K>(match.id, event);
  if (played.ok) return played;
  const now = await service.read.publicMatch(match.id);
  if (now.ok && now.value.phase === "playing" && event.turn !== undefined && event.turn !== now.value.turn) {
    const reason = `That was for turn ${event.turn}, and it is turn ${now.value.turn}, so nothing was changed. Get the view again.`;
    return problem("stale_turn", reason);
  }
  return problem("refused", played.reason);
}
