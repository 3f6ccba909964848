import type { Clause } from "../clause.ts";
import { anyOf, around, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { denies, isLive, says, subjectIn } from "./roles.ts";

const SHARING = anyOf(
  "(SHARE|TRADE) (up|our|their|of|some|your|my|MUTUAL|with me|with you){0,2} MAP",
  "MAP (SHARE|TRADE|for MAP)",
  "(show|GIVE) MUTUAL ~1 MAP",
  "(SHARE|show MUTUAL|SAY MUTUAL) what we ~1 see",
  "make MAP (common|SHARE)",
  "my MAP for (yours|your MAP)",
  "see (what MUTUAL|MUTUAL is? MAP)",
);
const MINE = pattern("i ~2 (show|SHARE|GIVE) (you)? (mine|my MAP) | you ~1 see (mine|my MAP|what i see)");
const YOURS = pattern("(show|SHARE|GIVE) (me)? (yours|your MAP) | (i|me) ~1 see (yours|your MAP|what you see)");
const ANSWERED = pattern("THANKS|END|close|stop|YES|OK|NO|with %");

export function openMapsIn(clauses: readonly Clause[]): Reading[] {
  const live = clauses.filter(isLive);
  const isProposed = live.some(({ text }) => {
    const found = SHARING.exec(text);
    if (!found || (ANSWERED.test(text) && !/LETS|SUGGEST/.test(text))) return false;
    const [before, after] = around(text, found);
    return !denies(before) && subjectIn(before) !== "other" && !/^(?:is|are|with %)/.test(after);
  });
  const isAsked = live.some(({ text, asks }) => asks && text === "MAP ") && live.length === 1;
  return isProposed || isAsked || (says(live, MINE) && says(live, YOURS)) ? [{ type: "open-maps" }] : [];
}
