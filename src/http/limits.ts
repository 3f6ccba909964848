/** For each token, across all processes. */
export const CALLS_A_MINUTE = 240;
/** For each token, in each process. */
export const WAITS_AT_ONCE = 4;
export const BODY_BYTES = 32 * 1024;

/** Both are under the minute after which MCP clients and most proxies give up. */
export const USUAL_WAIT_SECONDS = 25;
export const LONGEST_WAIT_SECONDS = 50;
