import type { Clause } from "./clause.ts";
import { anyOf, pattern } from "./pattern.ts";

const REPORT = anyOf(
  "(%|someone|somebody|everyone|(?<! my) people|rumour|rumor) (is|have|did|keep|was|also|and %){0,3} (SAY|offer|ask|WANT|SUGGEST|demand|think|promise|GIVE me)",
  "^ SAY %",
  "% is (plan|idea|offer|SUGGEST|price) (is|was)",
  "(stop|not|keep|are) (SAY|ask) (me|us) (to|for)",
  "^ you (WANT me|are (offer|ask|SUGGEST|SAY|demand)|mean|think (?! LETS))",
  "^ my (brother|sister|friend|wife|husband|mum|mom|dad|son|kid) (always|never|keep|did)? (offer|SAY|ask|WANT|SUGGEST|think)",
  "^ (people|anyone|those|players|everyone) who",
  "you (did|keep|always) (SAY|promise|offer|ask|WANT)",
);
const PAST = anyOf(
  "(?<! be|is|are|am|get|stay|remain|keep _|leave _|WANT %|would|if we|if we BOTH) did",
  "was|were|AGO|been",
  "(would|should|could) have did",
  "(we|you) never YES",
);
/** As a question it offers: "you want peace?" Otherwise it repeats the reader's own words. */
const YOUR_WISH = pattern("^ you WANT");
const OPENS = pattern("^ (LETS|SUGGEST) (?! have did)");
const OWN_VOICE = pattern("^ (i|LETS|SUGGEST|WANT|JOIN|BEWARE|NO|YES|(can|will|would|do) you)");
const SPEECH_FOLLOWS = pattern("(SAY|ask|think|SUGGEST) (me|that|to me)? $");
const JUDGED = pattern(
  "^ (?! LETS|SUGGEST|if|would|is|do|will|~2 how) ~8 (gold|iron|food|turn|PEACE|MAP|DMZ) (for #)? (work|it is|(is|are|sound|seem) (way|bit|far)? (OK|YES|GOOD|STEEP turn?|BAD|NO)) (for me|to me|then)? $",
);
const SUPPOSED = anyOf("SOMEDAY", "^ suppose", "(i|we) (might|may) (?! be)");

/** Why a clause proposes nothing, if it does not. `before` is the one before it in its sentence. */
export function asideOf({ text, link, asks }: Clause, before: Clause | undefined): Clause["aside"] {
  if (REPORT.test(text)) return "reported";
  if (
    YOUR_WISH.test(text) &&
    !before?.text.startsWith("i WANT") &&
    !/^(?:if|unless)$/.test(link) &&
    (!asks || link === "so")
  )
    return "reported";
  if (!asks && JUDGED.test(text)) return "judged";
  const runsOn = link !== "but" && link !== "so" && !OWN_VOICE.test(text);
  if (before?.aside === "reported" && (SPEECH_FOLLOWS.test(before.text) || (runsOn && link))) return "reported";
  if (
    SUPPOSED.test(text) ||
    (before?.aside === "supposed" && link !== "but" && /^(?:SOMEDAY|suppose) $/.test(before.text))
  )
    return "supposed";
  if (link === "if" && before?.aside === "supposed") return "supposed";
  if (before?.aside === "past" && before.link === "if" && !before.asks) return "supposed";
  // In "I would be glad if you joined me" the past tense is only polite.
  const isPolite = link === "if" && /^you did /.test(text) && /would/.test(before?.text ?? "");
  return PAST.test(text) && !OPENS.test(text) && !isPolite ? "past" : undefined;
}
