import { type DestinationStream, type Logger, pino } from "pino";

export type Log = Logger;

/** Errors of discord.js and ioredis carry the request that failed, with its tokens and letters. Only these fields are safe. */
function safeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack, code, status } = error as Error & { code?: unknown; status?: unknown };
  return { type: name, message, code, status, stack };
}

export const createLog = (level: string, destination?: DestinationStream): Log =>
  pino({ level, base: undefined, serializers: { err: safeError } }, destination);
