import type { Chain } from "./chain.ts";

/** Each step takes the whole file, and raises its `version`. */
export const REPLAY_MIGRATIONS: Chain = [];

/** Each step takes one key's line. The records in it have versions of their own, and are restored as they are. */
export const BACKUP_MIGRATIONS: Chain = [];

/** The playground's saved world: the file of its people and channels, and each channel's file of messages. */
export const WORLD_MIGRATIONS: Chain = [];
export const POSTS_MIGRATIONS: Chain = [];
