/** A player's mistake: one sentence that names the cause and the mend. An exception is our bug instead. */
export type Refusal = { readonly ok: false; readonly reason: string };
export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });
export const refuse = (reason: string): Refusal => ({ ok: false, reason });
