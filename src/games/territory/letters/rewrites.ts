import { pattern } from "./pattern.ts";

const WHOM = "(?<whom> % | @ ((and|or) @)? | me | you | us | MUTUAL)";

/** Turns of phrase with a name or a number in the middle, which the lexicon cannot list, and words that change with their place. */
const REWRITES = (
  [
    ["(am|is|are) not will", "will not "],
    ["(am|is|are) will", "will "],
    ["(piece|peas|peach|pease|pace|trace|truth) (?= (for|4)? # turn | for # $)", "PEACE "],
    ["(?<= PEACE | gold | iron | food) 4 (?= # | your | my | PEACE)", "for "],
    ["(?<= WANT | NEED | will | SUGGEST) 2 (?= HIT | UNITE | TRADE | ALLY | SHARE)", ""],
    ["(?<= WANT | NEED | SUGGEST) to", ""],
    [
      "(?<n> #) (of|more|extra|whole|full|short|spare|measly|shiny|piece|bar|unit|sack|bushel|ingot){1,3} (?= turn|gold|iron|food|troop)",
      "$<n>",
    ],
    ["(?<n> #) of (?<whose> my|your) (spare|extra|finest)?", "$<whose>$<n>"],
    ["# (or|to) #", "several "],
    ["your (?= WIN | going | not | will | on $)", "you are "],
    [`(leave|let) ${WHOM} (alone|be|in PEACE|EMPTY|to me)`, "not HIT $<whom>"],
    ["(AVOID|GIVE) (?<whom> me|you|MUTUAL) (?= $ | for # turn)", "not HIT $<whom>"],
    ["AVOID (?<whom> MUTUAL) is _", "not HIT $<whom>"],
    ["(AVOID | stay on) (my|your) (land|territory|border|way|back|side|region)", "not HIT MUTUAL "],
    ["(stop|END|pause|halt|no|never) (this|our|all|any)? (?= HIT)", "not "],
    [
      "(take|bring|knock|cut|tear|shut|slow|wipe|finish|carve|rein|beat|mess|split|kick|drag|put) (?<whom> %) (down|out|off|up|in|apart|back)",
      "HIT $<whom>",
    ],
    [
      "(stop|beat|get|finish|END|split|carve|divide|eat|contain|block|tackle|push|kick|handle|press|do|YES with) (?<whom> %) (?! to|a|on|in)",
      "HIT $<whom>",
    ],
    ["(teach|show) (?<whom> %) (lesson|who)", "HIT $<whom>"],
    ["take ~3 from (?<whom> %)", "HIT $<whom>"],
    ["take (?<whom> %) is", "HIT $<whom>is "],
    ["(?<who> i|we) (will|would|must|have to|am going to) (?<answer> NO|YES)", "$<who>$<answer>"],
    ["turn (?<n> #) (?! turn|gold|iron|food|troop) (?<! # turn #)", "DATE "],
    ["(in|within|after) (next)? # turn | # turn (from now|left|away|AGO)", "DATE "],
  ] as const
).map(([from, to]) => [pattern(from, "g"), to] as const);

export const rewritten = (text: string): string => REWRITES.reduce((it, [from, to]) => it.replace(from, to), text);
