import { z } from "zod";

/** An error reply that the state of the world explains, such as closed DMs or a deleted channel. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, reason: string) {
    super(reason);
    this.status = status;
    this.code = code;
  }
}

/** An error reply that is the bot's own fault: the request was malformed, late or doubled. */
export class Breach extends Refusal {}

export function invalid(reason: string): Breach {
  return new Breach(400, 50035, `Invalid Form Body: ${reason}`);
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw invalid(z.prettifyError(parsed.error));
  return parsed.data;
}
