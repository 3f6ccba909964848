import { pattern } from "./pattern.ts";

type Rewrite = readonly [words: string, meaning: string];

const GOODS = "(gold|iron|food)";

/** Grammar, and words that change with their place. */
const GRAMMAR: readonly Rewrite[] = [
  ["(?<= (HIT|against|take|make|from|of|at|toward|towards|into|break|END|carve|split|cut) %) s", "own "],
  ["(?<= %) s", "is "],
  // A question that expects a yes denies nothing.
  ["^ why do not you", "can you "],
  ["^ do not you (think|YES|see|realise|realize|know) (that)?", ""],
  ["^ is not (?<who> %)", "$<who>is "],
  ["^ (?<verb> would|can|will|should) not (?= you|it)", "$<verb>"],
  [
    "(would it|it would) (not)? be ~2 if we (BOTH)? did? | ^ if we (BOTH)? did (?= SHARE|UNITE|make|have PEACE|HIT %|TRADE)",
    "LETS ",
  ],
  ["i mean (?= #)", "RATHER "],
  ["gold (?= gold) | iron (?= iron) | food (?= food) | (mr|mrs|ms|miss|lord|lady|king|queen) (?= %)", ""],
  ["^ did (interest|confirm) $", "JOIN "],
  ["^ confirmed $", "YES "],
  ["^ will (?= NO)", "i "],
  ["(?<= NO on that) 1", ""],
  ["^ i am SAY no", "no "],
  ["^ how (is|do|would) (?<what> ~6) ENTER you", "SUGGEST $<what>"],
  ["(?<= PEACE) (suit|serve|HELP|benefit) us BOTH", "would be best "],
  ["lock in", "have "],
  ["(make|do) war (to|at) (?= %)", "HIT "],
  ["march (beside|with|alongside) me", "UNITE "],
  ["(?<victim> you) (are|will){1,2} (get|be) did? _ by (?<who> %)", "$<who>will HIT $<victim>"],
  ["hold (my|your|our) fire", "not HIT you "],
  ["^ GIVE of (?= #)", "i GIVE you "],
  ["(?<= gold|iron|food) your way (for EMPTY)?", "to you "],
  ["(?<= ^ (i|you)) put in (?= #)", "GIVE "],
  ["^ (what|all) i (would|will|am)? (SUGGEST|WANT|ask|offer) is (that)? we", "LETS "],
  ["^ (it is)? better (if|that)? we", "LETS "],
  ["(?<= HIT|BETRAY) JOIN", "you in "],
  ["^ can (?<where> @) (?= be|stay|remain)", "$<where>can "],
  ["for what you did ~3 $", ""],
  ["(?<= have|got) yourself YES", "YES "],
  ["^ you (have|got){1,2} YES $", "YES "],
  ["(?<= %) (king|queen|lord|tyrant|emperor|empire|guy|dude|player|menace)", ""],
  ["^ (?<who> %) (is)? (incoming|inbound)", "$<who>will HIT you "],
  ["(?<= % (is|are)) did? (point|aim|aimed) at (?= you)", "HIT "],
  ["take (whole|entire) (game|MAP|board)", "WIN "],
  ["(?<= LETS|we|i|not) make war (?= MUTUAL)", "HIT "],
  ["(?<who> %) is (?= got|been)", "$<who>have "],
  ["you are did WANT", "you must "],
  [
    "(?<= ^|and|but|so|if|unless|then|SUGGEST|think|HELLO|OK|YES|SAY|between|LETS|is) (you and (i|me)|(me|i) and you)",
    "we ",
  ],
  ["(?<= HIT|for|of) we BOTH", "us "],
  ["we and % (?= against)", "we "],
  ["^ i am (?<blow> HIT %) is (our|only|best) ~3 $", "LETS $<blow>"],
  ["can you not", "do not "],
  ["left (?= (@|MUTUAL|me|you) (alone|be|EMPTY))", "leave "],
  ["is no go", "is DMZ "],
  ["(?<victim> you) (are|will){1,2} (get|be) did? (HIT|BETRAY) by (?<who> %)", "$<who>will HIT $<victim>"],
  ["^ never will i", "i will never "],
  ["(am|is|are) not will", "will not "],
  ["(am|is|are) will", "will "],
  ["your (?= so | BAD | WIN | going | not | will | on $ | next)", "you are "],
  ["^ (well|were) (?= BOTH)", "we "],
  [`(?<= PEACE | ${GOODS}) 4 (?= # | your | my | PEACE)`, "for "],
  ["(?<= WANT | NEED | will | SUGGEST | LETS) 2 (?= HIT | UNITE | TRADE | ALLY | SHARE)", ""],
  ["down to (?= HIT | UNITE | TRADE | ALLY | SHARE | make | do | AVOID)", "SUGGEST "],
  ["(?<= WANT | NEED | SUGGEST) to", ""],
  ["(move|put|GIVE|station|march) (any|your)? troop (in|into|to|near) (?= @) (?<= not ~5)", "ENTER "],
  ["why not (?= $ | YES | OK)", "YES "],
  ["why not | ^ SAY we | let there be", "LETS "],
  ["LETS be (?= HIT)", "LETS "],
  ["(?<= LETS) (march|ride|move|go|act|stand) (?= BOTH)", "HIT "],
  ["what if (?<who> i|you) did? (?= GIVE|offer|sell|TRADE|AVOID)", "$<who>will "],
  ["how (do|would|is) (?<what> ~8) sound (to you)?", "SUGGEST $<what>"],
  ["(i would (THANKS|be THANKS)|i WANT|it would be (GOOD|HELP)|would you mind) (it)? if you did?", "can you "],
  ["would you mind", "can you "],
  ["(?<= PEACE|turn|#) if you WANT (it)? $", ""],
  ["(?<= what|all|everything) LETS", "we "],
  ["(?<! i|we|you|%|have|AGO|not|BOTH|who) did (?= YES | NO | UNITE | SHARE | SUGGEST | THANKS | DMZ | extend)", ""],
  ["(?<who> i|we) (will|would|must|have to|am going to) (?<answer> NO|YES)", "$<who>$<answer>"],
  ["(?<= ^|YES|OK) did sell $", "YES "],
];

const NO_MEASURE = `#|%|@|${GOODS}|turn|troop|region|for|FOR|to|and|or|but|if|so|then|i|me|you|we|my|your|is|are|will|this|next|last|per|each|every|in|at|on|with|no|not|who|that|time|thing|things|day|days|PEACE|DMZ|HIT|NEED|WANT|LETS|SUGGEST|SUPPORT|HELP|STEEP|DATE|YES|OK|NO`;

const AMOUNTS: readonly Rewrite[] = [
  ["for (like|about|around|roughly) (?= # turn)", "for "],
  ["(?<n> #) (CALM|GOOD) turn (?<! GOOD turn)", "PEACE for $<n>turn "],
  ["(?<n> #) of (?<whose> my|your)", "$<whose>$<n>"],
  [`^ (?<mine> my # ${GOODS}) (?= your #)`, "$<mine>for "],
  [`^ (have|take) (?<lot> # ${GOODS}) on me`, "i GIVE you $<lot>"],
  [`^ RATHER (?= # ${GOODS} (for|FOR))`, "i offer "],
  // "Five whole turns", "four sacks of grain".
  [`(?<n> #) ((?! ${NO_MEASURE}) _){1,3} (?= turn|${GOODS}|troop)`, "$<n>"],
  ["(?<= #) turn is (?= PEACE|CALM)", "turn "],
  [`(?<lot> # ${GOODS}) (is|are|would be) worth (?<price> # ${GOODS}) to me`, "i offer $<price>for $<lot>"],
  [`(?<price> # ${GOODS}) (will)? (buy|get) you`, "GIVE me $<price>for "],
  [`^ GIVE (?= ${GOODS})`, "i have "],
  [`let (?<lot> # ${GOODS}) HIT`, "sell $<lot>for "],
  [`if i do not (get|receive|see) (?= # ${GOODS})`, "unless you GIVE me "],
  ["# (or|to) #", "several "],
  [`(?<! #) turn (?<n> #) (?! turn|${GOODS}|troop)`, "DATE "],
  ["(in|within|after) (next)? # turn | # turn (from now|left|away|AGO)", "DATE "],
];

const WHOM = "(?<whom> % | @ ((and|or) @)? | me | you | us | MUTUAL)";

const PEACE: readonly Rewrite[] = [
  ["(piece|peas|peach|pease|pace|trace|truth|trice) (?= (for|4)? # turn | for # $)", "PEACE "],
  ["keep (my|our|your) (troop|army) (at)? home", "not HIT "],
  ["(?<= # turn (of)?) (piece|CALM|friend) | CALM (?= (for)? (next)? # turn | with MUTUAL | MUTUAL)", "PEACE "],
  ["be GOOD (to|with) MUTUAL", "PEACE "],
  ["^ let our (troop|army|blades|banners) (sleep|rest|be still|lie)", "LETS have PEACE "],
  ["(?<= LETS) (be|stay|keep it|keep things|take|have|call)? CALM (?! down)", "PEACE "],
  [
    "(not|no|stop|END|enough|pause) (to|of)? (this|our|all)? (war|bloodshed|violence|aggression|hostilities|feud) | (?<= # turn) not ~1 (fire|blood|battle|battles|conflict|combat|drama|trouble)",
    "PEACE ",
  ],
  ["(extend|renew) (it|that)? (by|for)? (another)? (?= #)", "extend PEACE for "],
  ["(?<= LETS) (stop|END) (this|it)? (?= $|for)", "not HIT "],
  [`(leave|let) ${WHOM} (alone|be|in PEACE|EMPTY|to me|breathe)`, "not HIT $<whom>"],
  [`(LETS|BOTH) leave (?<whom> MUTUAL)`, "LETS not HIT $<whom>"],
  [
    "(?<! could|can|would|will|to) (AVOID|GIVE) (?<whom> me|you|MUTUAL) (?= $ | for # turn | and | if)",
    "not HIT $<whom>",
  ],
  ["(AVOID|not ENTER) MUTUAL (is _)?", "not HIT MUTUAL "],
  [
    "(AVOID|not ENTER) (?<whose> my|your) (land|territory|border|way|back|side|region|hair|stuff)",
    "not HIT $<whose>land ",
  ],
  ["(AVOID|not ENTER) (mine|yours)", "not HIT my land "],
  ["(stay on|keep to|stick to) (my|your|our) (own)? (land|territory|side)", "not HIT MUTUAL "],
  ["(stop|not) (?! HELP|trust|know|like|WANT|NEED|TRADE|SAY|with|to|for) _ (?= MUTUAL)", "not HIT "],
  ["(?<= # turn (of)?) no BETRAY", "PEACE "],
  ["(stop|END|pause|halt|no|never|enough) (this|our|all|any)? (?= HIT)", "not "],
];

/** After "let us", any other verb that takes a player is one more word for hitting them. */
const HARMLESS =
  "ask|SAY|HELP|SUPPORT|leave|ignore|let|invite|TRADE|GIVE|trust|watch|BEWARE|about|with|to|for|from|like|forget|not|never|include|bring|PEACE|ALLY|UNITE|JOIN|join|see|spy|scout|keep|hope|offer|AVOID|save|protect|defend|follow|warn|THANKS|discuss|remind|convince|persuade|call|add|pray|assume|think|know|make|have|be|recruit|contact|congratulate|bribe|feed|check|is|YES|OK|NO|if|and|or|but|so|against|on|BOTH|use|show|believe|forgive|wait|hear|NEED|WANT|try|me|we|you";

const ATTACK: readonly Rewrite[] = [
  ["(?<! #|this|next) turn (on|upon|against) (?= %|you|me|MUTUAL)", "HIT "],
  [
    "(take|bring|knock|cut|tear|shut|slow|wipe|finish|carve|rein|beat|mess|split|kick|drag|put|push|drive|run|box|wear|grind|rough) (?<whom> %) (down|out|END|up|in|into|apart|back|SUGGEST)",
    "HIT $<whom>",
  ],
  [
    "(stop|beat|get|finish|END|split|carve|divide|eat|contain|block|tackle|push|kick|handle|press|wipe|remove|deny|YES with) (?<whom> %) (?! to|on|in|involved|did|yourself)",
    "HIT $<whom>",
  ],
  [
    "(teach|show|make|GIVE|keep) (?<whom> %) (lesson|who|GIVE|bleed|suffer|regret|cry|own life|beat|in check|busy|down|bloody)",
    "HIT $<whom>",
  ],
  ["take (?<whom> %) (?= own|from|BOTH|next|first|$)", "HIT $<whom>"],
  ["take ~3 from (?<whom> %)", "HIT $<whom>"],
  [
    "(?<! #) (turn (?! and)|point|aim|redirect|shift|throw|GIVE|move|march|direct|swing|HIT|put|go) ~2 (troop|army|force|attention|everything|all|gun|guns|MAP|fire|effort|efforts|all in) (at|on|toward|towards|against|into) (?= %)",
    "HIT ",
  ],
  ["(?<= ^|LETS) (everyone|all|BOTH|all in|go|go all in|go BOTH) on (?= %)", "HIT "],
  [
    `(?<= LETS (BOTH|go|all)? | (if|unless|SUGGEST) we BOTH | HELP me (to)?) (?! ${HARMLESS}) _ (?= % (?! WIN | ~4 PEACE))`,
    "HIT ",
  ],
];

/** Turns of phrase with a name or a number in the middle, which the lexicon cannot list. They apply in order. */
const REWRITES = [...GRAMMAR, ...AMOUNTS, ...PEACE, ...ATTACK].map(
  ([words, meaning]) => [pattern(words, "g"), meaning] as const,
);

export const rewritten = (text: string): string => REWRITES.reduce((it, [from, to]) => it.replace(from, to), text);
