import type { Colour } from "../../rules.ts";
import type { Clause } from "../clause.ts";
import { anyOf, pattern } from "../pattern.ts";
import type { Reading } from "../reading.ts";
import { turnsOf } from "./length.ts";
import { soleRegion } from "./places.ts";
import { coloursIn, isLive, says } from "./roles.ts";

// No list has every verb. Here a letter is read by its shape: whom or what it names, and who is to act.

const DENIAL = pattern("not|no|never|NO|NOBODY|forget|(i|you) did (?! JOIN)");
const OTHER_BUSINESS = pattern(
  "PEACE|ALLY|DMZ|AVOID|@ EMPTY|TRADE|(?<! END) MAP|gold|iron|food|defend|hold|SUPPORT (?! my HIT)",
);

const TOGETHER = anyOf(
  "^ (in|you from ~5) $ | SUGGEST ~2 % ~3 with me",
  "LETS|JOIN ($|on|against|upon|to|in|for)|UNITE|we BOTH (?! border|know|see|hate|have|are|lose|NEED) (HIT|~2 (%|$))|HELP me|SUPPORT my HIT|(WANT|SUGGEST) (for)? us to|BOTH (on|upon|at) %",
  "^ (WANT|SUGGEST|(can|could|will|would) you|we) ((?! me|know|to|be|have|%) _){1,3} (on|at|against|out of) %",
  "^ (go take it|go HIT it|you HIT it ~5|we|BOTH|we HIT ~2|come with me|(will|can) you HELP|HIT BOTH) $",
  "(you|your) ~4 (with mine|with me|HIT too) | from other side | ^ you go (left|right|north|south|east|west)",
  "^ (SUGGEST|can you) HIT $",
  "(NEED|WANT) ~1 (partner|ALLY) ~2 (HIT|against)",
);
/** It calls for something, and only the rest of the letter can say what. */
const UNAIMED = anyOf(
  "^ (LETS|JOIN|UNITE|we|BOTH|HELP|me|you|back|will|can|SUGGEST|WANT|HIT|go|move|ENTER|act|come|with|take it|now|first|next|this|turn|DATE|there|hard){1,6} ($|%)",
  "^ (LETS|we) BOTH? HIT (?! you|me|MUTUAL|@)",
  "with mine|other side|HIT too|us to HIT $|NEED JOIN|^ you HIT it|^ (JOIN|you did JOIN|you from|you go|in $)",
);
/** Any other verb that takes a player is one more word for hitting them. */
const HARMLESS = anyOf(
  `(ask|SAY|HELP|SUPPORT|leave|ignore|let|invite|trust|watch|BEWARE|about|with|from|like|include|bring|see|spy|scout|eye|hope|offer|save|protect|defend|follow|warn|THANKS|discuss|remind|convince|persuade|call|add|pray|assume|think|know|recruit|contact|congratulate|bribe|feed|check|use|show|believe|forgive|wait|talk|depend|rely|count|look|YES|easy|vote|ping|nudge|if|whether|what|where|how|JOIN|UNITE|be|are|have|than|GOOD|CALM|kind|GIVE|SORRY|meet|play|copy|skip|spare) (on|to|for|at)? %`,
  "% (WIN|in|involved|on (board|call)|to (?! ground)|chance|END $|time|more|some (time|room|slack)|alone|JOIN|join|know|NEED|is (?! did|END|@)|will|have|can)",
  "% (or|and) %",
);

const SPARED = pattern("((?<! can) not|never|forget|PEACE|ALLY|offer) ~3 % | % ~3 (PEACE|ALLY) | % is END $");

/** The one player in those clauses, if they name just one. */
function soleThird(clauses: readonly Clause[]): Colour | undefined {
  const [third, another] = new Set(clauses.flatMap(({ text }) => coloursIn(text)));
  return another ? undefined : third;
}

/** The clause that names a player or a region: this one, or the last before it, or failing that the first after it. */
function nearestWith(mark: "%" | "@", clause: Clause, clauses: readonly Clause[]): Clause | undefined {
  const names = ({ text }: Clause): boolean => text.includes(mark);
  return clauses.slice(0, clauses.indexOf(clause) + 1).findLast(names) ?? clauses.find(names);
}

function isCall(clause: Clause): boolean {
  const { text, link } = clause;
  const isOfTime = /^(?:when|while|after|since|because|until|or)$/.test(link);
  return (
    isLive(clause) &&
    !isOfTime &&
    TOGETHER.test(text) &&
    ![DENIAL, OTHER_BUSINESS, HARMLESS].some((it) => it.test(text))
  );
}

function attacksIn(clauses: readonly Clause[], found: readonly Reading[]): Reading[] {
  const hasOtherAim = found.length > 0 || says(clauses, OTHER_BUSINESS);
  return clauses.filter(isCall).flatMap((call): Reading[] => {
    const nearest = nearestWith("%", call, clauses);
    const target = nearest && soleThird([nearest]);
    if (!target) return [];
    const isAimed =
      UNAIMED.test(call.text) && !SPARED.test(nearest.text) && (/HIT|UNITE/.test(call.text) || !hasOtherAim);
    // "Let's disappoint him: truce?" may mean no more than the truce.
    const isExplained = found.some(({ type }) => type === "peace") && !/HIT|BOTH|on |at /.test(call.text);
    return (nearest === call && !isExplained) || isAimed ? [{ type: "attack", target }] : [];
  });
}

/** Beside a player who is doing something, these make it a warning. */
const ALARM = anyOf(
  "^ BEWARE $ | ^ (%|that troop|that army) (is|are) (meant)? for you $ | ^ (near|close) to WIN | ^ 1 more (region|conquest|fortress)",
  "you are (% is)? (next|HIT) $",
  "^ ((be ready|brace|prepare) $|(watch|guard|defend|protect) (yourself|your)|you should ~1 (SUPPORT|defend|worry|fortify))",
  "% ~6 (troop|army|MASS) ~4 (for|at|near|beside|by|on) (you|your)",
  "% (will|is will|WANT) (?! not|never|HELP|SUPPORT|GIVE|SAY|ask|TRADE|THANKS|like|love|join|offer|YES|NO|save|protect|pay|text|ping|call|miss|be|let|leave|NEED|believe|trust|forgive|see) _ (you|your (land|capital|fortress|border|home|region|troop|army|@))",
  "% (is|have) ((?! not|no|nothing|NOBODY|weak|only) _){1,4} (on|at|near|toward|towards) your (border|door|doorstep|gate|gates|HIT|@|capital|fortress|land|east|west|north|south)",
  "% is not your (friend|ALLY) | % is (set you up|1 (region|fortress|turn|move|step) (away|from))",
  "word of advice|thought you should know|did think you ~2 know",
);

function warningIn(clauses: readonly Clause[]): Reading[] {
  const target = soleThird(clauses);
  const own = clauses.filter(
    ({ aside, text }) => aside !== "supposed" && (aside !== "reported" || /HIT you/.test(text)),
  );
  const isHostile = (it: Clause): boolean => /^(?:if|unless|or)$/.test(it.link) || /^i (?:will |am )?HIT/.test(it.text);
  const isSaid = says(own, /^(?:that |i \S+ )?%\w+ (?!is END|is did)/) && says(own, ALARM) && !clauses.some(isHostile);
  return target && isSaid ? [{ type: "warning", target }] : [];
}

const FORBIDDING = anyOf(
  "^ (for # turn)? (let|set|put|you|do|LETS|we|will|BOTH){0,2} (not|no|NOBODY|never) (?! (?<= do not) ~3 in @) ((?! much|lot|forget|hesitate|battles|news|luck|worry|BAD|GOOD|idea|%|me|is|live|have|lose|HELP|SUPPORT|WANT|NEED) _){1,5} ((in|into|near|upon|toward|towards|through|inside|ENTER) (@|it)|there) ($|for|OK|YES|again)",
  "you are not (welcome|allowed|invited) (in|at|near) @ | ^ no _ of yours ~4 @",
  // Nothing else lasts so many turns at one place.
  "^ (LETS|SUGGEST|NOBODY|let) (?! ~8 (HIT|SUPPORT|HELP|hold|defend|take|troop|%)) ~3 @ ~4 for # turn",
  "^ do not (get any idea|dare|try anything) ~2 @ | WANT no ~3 (in|near) @ | @ is (not for sale|spoken for) | ^ leave @ (for|to) me",
  "do not think about ENTER (@|it) | ^ not (into|in|ENTER) @ $",
  "^ (NOBODY|let no _) (will)? (ENTER|get|have|go) (it|there)? ($|for #)",
  "^ (any|if you|you)? (HIT|ENTER) @ ~6 war | ^ (skip|ignore) @ | ^ leave @ out",
  "^ (stop|do? not) (eye|look at|think about|MASS near) @ | @ is not (for you|yours) | (better not|not WANT to) see (you|your) ~2 @",
  "^ (get|move|take|pull) your ~2 (away|out|END|back) (from|of)? @ | LETS BOTH? (ignore|skip) @",
  "(anywhere|wherever|anything|whatever) ~3 not @",
  "^ (no|@|you|LETS|BOTH){0,2} (@|no){0,2} (AVOID|DMZ) it? ($|for #) | ^ no ENTER @",
);

function keepOutIn(clauses: readonly Clause[], regions: readonly string[]): Reading[] {
  const bans = clauses.filter((it) => isLive(it) && FORBIDDING.test(it.text));
  const [ban] = bans;
  if (!ban) return [];
  const named = nearestWith("@", ban, clauses);
  return soleRegion([named ?? ban], regions).map((region) => ({
    type: "keep-out",
    region,
    ...turnsOf([named ?? ban, ...bans], clauses),
  }));
}

const HOLDING_BACK = anyOf(
  "(no|not|NOBODY|stop|END|pause|suspend) ~3 MUTUAL | # turn (where|in which) (NOBODY|we ~1 not)",
  "i will not _ (on|at)? you",
  "^ (LETS|SUGGEST|WANT|let our) (?= ~2 (BOTH|our|troop|be|keep|stop|END|not|put)) ~5 for next? # turn",
  "not HIT (you|me)",
  "keep (it|thing|things) _ ~2 # turn",
  "# turn (of)? (no|not) BETRAY | # turn ~2 (agreement|arrangement|understanding)",
);
/** Each of the two is to do the same, as in "call off your dogs and I'll call off mine". */
const IN_KIND = pattern(
  `(call END|pull back|put down|put away|lower) your _ i will (call END|pull back|put down|put away|lower) mine
   | i will not _ (you)? you (will|do) not (me)? $`,
);

function peaceIn(clauses: readonly Clause[]): Reading[] {
  const taken = clauses.filter(({ text }) =>
    /[%@]|gold|iron|food|MAP|TRADE|SUPPORT|HELP|AVOID|ENTER|DMZ|EMPTY/.test(text),
  );
  const live = clauses.filter((it) => isLive(it) && !taken.some(({ sentence }) => sentence === it.sentence));
  const length = turnsOf(live, clauses);
  const isPeace = (length.turns && says(live, HOLDING_BACK)) || IN_KIND.test(live.map(({ text }) => text).join(""));
  return isPeace ? [{ type: "peace", ...length }] : [];
}

/** What a letter's shape proposes, beyond what was `found` in its phrases. */
export function gistOf(clauses: readonly Clause[], found: readonly Reading[], regions: readonly string[]): Reading[] {
  const attacks = found.some(({ type }) => type === "attack") ? [] : attacksIn(clauses, found);
  if (attacks.length > 0) return attacks;
  const hasNo = (...types: Reading["type"][]): boolean => !found.some(({ type }) => types.includes(type));
  return [
    ...(hasNo("warning", "attack") ? warningIn(clauses) : []),
    ...(hasNo("keep-out", "support") ? keepOutIn(clauses, regions) : []),
    ...(hasNo("peace", "keep-out", "support") ? peaceIn(clauses) : []),
  ];
}
