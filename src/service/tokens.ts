import { createHash, randomBytes, timingSafeEqual } from "node:crypto";

/** A token names its match, or its league, so that finding its seat needs no index. */
const SHAPE = /^fog_([\da-f]{12})_[\da-f]{64}$/;

/** 256 random bits cannot be guessed, so a slow hash or a salt would add nothing. */
export const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

export const newToken = (matchId: string): string => `fog_${matchId}_${randomBytes(32).toString("hex")}`;

export const matchIdIn = (token: string): string | undefined => SHAPE.exec(token)?.[1];

export const sameHash = (a: string, b: string): boolean => timingSafeEqual(Buffer.from(a), Buffer.from(b));
