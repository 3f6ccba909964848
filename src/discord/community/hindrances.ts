import type { Wait } from "../../community/league/league.ts";

/** Each follows "waits for", and says what would end the wait. */
export const WAITS: Record<Wait, string> = {
  "server-limit":
    "room under this server's limit on matches. It goes on when one ends, or someone with Manage Server raises `/server limit`",
  "bot-limit": "room under the bot's own limit on matches. It goes on when one ends",
  exhibitions: "room for another exhibition, which a table with no person at it is. It goes on when one ends",
  openings: "its organiser's daily allowance of new matches, which is used up. It goes on within a day",
  threads: "room for a thread: this server has as many open as Discord allows. It goes on when a moderator closes some",
  channel:
    "a channel in which I can open threads: its own is deleted, or closed to me. Allow me there again, or use `/league move` in another",
  entrants: "entrants. It starts as soon as it has two",
};
