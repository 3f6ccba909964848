/**
 * From one version of something stored to the next. It is pure, works on plain JSON, and imports nothing of the live
 * code, so that it means for ever what it meant when it was written. Its parameter's type is what it needs of the old form.
 */
export type Migration = (older: never) => unknown;

/** The first takes version 1 to 2. A chain only ever grows at its end. */
export type Chain = readonly Migration[];

/** The one that this release writes. */
export const versionOf = (chain: Chain): number => chain.length + 1;

export const isKnown = (chain: Chain, version: unknown): version is number =>
  typeof version === "number" && Number.isInteger(version) && version >= 1 && version <= versionOf(chain);

/** For a version that `isKnown`. Check what it gives against today's schema. */
export const migrate = (chain: Chain, version: number, data: unknown): unknown =>
  chain.slice(version - 1).reduce((older, step) => step(older as never), data);

/** For a version that only adds what is optional. An earlier release must refuse it, or it would drop the addition. */
export const unchanged: Migration = (older) => older;
