import { SUPPORT_WEIGHT } from "../../../src/games/territory/rules.ts";
import { factsOf, over, regionsIn, same, sidesIn } from "./claims.ts";

// As claims.ts, for what only a campaign, or a pact other than a peace, gives rise to. These are tried first.

const isWinners = (f, who, ally, region) => f.hostOf(who, region) === ally && f.owner(f.after, region) === ally;
const isSeen = (f, who, ally, region) =>
  f.hostOf(who, region) === ally && [f.before, f.after].some((state) => f.owner(state, region) === ally);
const supportsOf = (f, who, ally, region) =>
  f.events("supported").filter((it) => it.colour === who && it.ally === ally && it.to === region);

const KINDS = [
  [/keep out of|and enters|after all/, "trespass"],
  [/promise|lets .* down/, "stayed-home"],
  [/support (for|in) an attack|lures|did not attack/, "lure"],
];
const kindIn = (text) => KINDS.find(([pattern]) => pattern.test(text))[1];

function isBreach(f, { s: [by, victim], r: [region], text }) {
  const [, sent] = /gave (?:only )?(\d+|none)/.exec(text) ?? [];
  return (
    f.broke(by, victim, kindIn(text), region) && (!sent || (Number(sent) || 0) === f.lent(by, victim, region, true))
  );
}

export const CAMPAIGN_HEADLINES = [
  [/lets .* down at|breaks its promise/, isBreach],
  [/ lures /, isBreach],
  [/and enters/, isBreach],
  [
    / helps | stands by /,
    (f, { s: [who, ally], r: [id], text }) =>
      isWinners(f, who, ally, id) && !text.includes(f.changed.includes(id) ? " hold " : " take "),
  ],
];

function isDenounced(f, { s, r: [region], text }) {
  const [traitor, then] = [s.at(-1), factsOf(f.match, f.turn - 1)];
  const how = text.endsWith("its word.") ? undefined : kindIn(text);
  const isPlaced = region === undefined || f.after.fog === "standard";
  return isPlaced && s.slice(0, -1).every((by) => f.denounced(by, traitor) && then.broke(traitor, by, how, region));
}

const isStanding = (f, one, other, matches) =>
  f.match.pacts.some(
    (pact) =>
      same([pact.from, pact.to], [one, other]) && pact.first <= f.turn + 1 && f.turn < pact.last && matches(pact),
  );

export const CAMPAIGN_RECAP = [
  [
    /fought in support of/,
    (f, { s: [who], text }) =>
      text
        .replace(/^<\w+>/, "")
        .split(", and of ")
        .every((clause) => regionsIn(clause).every((id) => isSeen(f, who, sidesIn(clause)[0], id))),
  ],
  [/ denounces? .* keep out of/, isDenounced],
  [/ denounces? .* promise of support/, isDenounced],
  [/ denounces? .*(did not make|its word)/, isDenounced],
  [/^<\w+> broke its pact with/, isBreach],
  [/^<\w+> promised /, isBreach],
  [/^<\w+> got /, isBreach],
  [/broke its word to/, (f, { s: [by, ...victims] }) => victims.every((victim) => f.broke(by, victim))],
  [/ had support from /, (f, { s: [who, ...backers] }, { region }) => same(backers, f.backers(region, who))],
  [/^A spy opened the gates/, (f, _, { region }) => f.defence(region, f.walls(region)) > 1 && f.isOpened(region)],
  [
    /^Sent \d+ to support/,
    (f, { s, r, n: [troops, lost = 0], text }, { who }) =>
      supportsOf(f, who, s[0], r[0]).some(
        (it) => it.troops === troops && it.lost === lost && it.fought !== text.includes("did not fight"),
      ),
  ],
  [
    /^Now .*(after all|that promise|that support)/,
    (f, parts, { letter: { from, to } }) => parts.s[0] === from && isBreach(f, { ...parts, s: [from, to] }),
  ],
  [
    /as good as its word/,
    (f, { s: [who, ally], r: [id] }, { letter }) =>
      letter.from === who &&
      f.is(f.campOf(ally), f.hostOf(who, id) ?? who) &&
      f.asked(ally, who, id).some(({ terms }) => f.lent(who, ally, id) >= terms.troops),
  ],
  [
    /^Keeping out of/,
    (f, { s, r, n }) =>
      isStanding(f, ...s, (it) => it.terms.type === "keep-out" && it.region === r[0] && it.promised === n[0]),
  ],
  [
    /^Promised for turn/,
    (f, { s, r, n }) =>
      isStanding(
        f,
        ...s,
        (it) => it.to === s[0] && it.region === r[0] && `${[it.terms.turn, it.terms.troops]}` === `${n}`,
      ),
  ],
  [/^Open maps/, (f, { s }) => isStanding(f, ...s, ({ terms }) => terms.type === "open-maps")],
  [/closed its maps/, (f, { s }) => f.closed(...s)],
];

const servedIn = (end, who, ally) =>
  over(end, 1, end.turn).flatMap((f) =>
    f.fronts.filter((id) => who !== ally && f.hostOf(who, id) === ally).map((id) => f.share(id, who, "lost")),
  );

export const CAMPAIGN_FINALE = [
  [/^Turn \d+: <\w+> (broke|promised|got) /, (end, parts) => isBreach(factsOf(end.match, parts.n[0]), parts)],
  [
    /, by supporting /,
    (end, { s: [by, victim, ally], r: [id], n: [turn] }) => {
      const f = factsOf(end.match, turn);
      return f.broke(by, victim, "peace", id) && f.hostOf(by, id) === ally;
    },
  ],
  [
    /^Nobody betrayed anyone/,
    (end) => over(end, 1, end.turn).every((f) => f.colours.every((by) => f.colours.every((it) => !f.broke(by, it)))),
  ],
  [
    /^<\w+> supported <\w+> in /,
    (end, { s, n: [battles, lost = 0] }) => {
      const losses = servedIn(end, ...s);
      const more = end.colours.flatMap((who) => end.colours.filter((it) => servedIn(end, who, it).length > battles));
      return battles === losses.length && lost === losses.reduce((sum, it) => sum + it) && more.length < 3;
    },
  ],
];

/** A side's line in a battle's report: each share of its troops and losses, and the defender's multiplier. */
function isArmy(f, { s, text }, { region }) {
  const [, troops, walls = 0, times = 1, lost] =
    /: (.*) troops?, luck \d+%(?:.*?(?:(\d) walls?)? ×(.*))?, lost (.*)/.exec(text);
  const [owner, ...backers] = s;
  const counted = f.owner(f.before, region) === owner ? f.walls(region) : undefined;
  return (
    same(backers, f.backers(region, owner)) &&
    troops === s.map((who) => f.share(region, who, "troops")).join(" + ") &&
    lost === s.map((who) => f.share(region, who, "lost")).join(" + ") &&
    Number(walls) === (counted ?? 0) &&
    Number(times) === (counted === undefined ? 1 : f.defence(region, counted))
  );
}

function isErrand(f, { s: [who, ally], r: [from, to], n: [troops, told = 0], text }) {
  const isDead = text.includes("None survived");
  return (
    (isDead || text.includes("had fallen") === (f.owner(f.after, from) !== who)) &&
    text.includes("did not fight") !== f.is(f.campOf(ally), f.hostOf(who, to) ?? (f.led(who, to) ? who : undefined)) &&
    supportsOf(f, who, ally, to).some(
      (it) => it.from === from && it.troops === troops && it.lost === (isDead ? troops : told),
    )
  );
}

export const CAMPAIGN_REPORT = [
  [
    /, (with|despite) support from/,
    (f, { s: [who], r: [id], text }) => {
      const [, rest, word, backers, third = ""] = /^(.*), (with|despite) support from (.*?)(, and .* took it)?\.$/.exec(
        text,
      );
      const [hasWon, wasHeld] = [f.after, f.before].map((state) => f.owner(state, id) === who);
      const verb = hasWon ? (wasHeld ? " held " : " took ") : wasHeld ? " lost " : " failed";
      return (
        rest.includes(verb) &&
        (word === "with") === hasWon &&
        same(sidesIn(backers), f.backers(id, who)) &&
        sidesIn(rest + third)
          .slice(1)
          .every((other) => other === f.owner(hasWon ? f.before : f.after, id))
      );
    },
  ],
  [/^<\w+>, supported by/, isArmy],
  [/^<\w+>: \d+ troop/, isArmy],
  [
    /^Each troop lent fought/,
    (f, { n }, { region }) =>
      n[0] === SUPPORT_WEIGHT && f.battle(region).sides.some(({ owner }) => f.backers(region, owner).length > 0),
  ],
  [/^A spy opened/, (f, { n }, { region }) => f.isOpened(region) && n[0] === f.defence(region, f.cover(region))],
  [
    /^The capture knocked/,
    (f, { n: [left = 0] }, { region }) => f.after.position.walls[region] === left && f.walls(region) === left + 1,
  ],
  [/ to support .* (They did not fight)/, isErrand],
  [/ to support .*\. (They lost|None)/, isErrand],
  [
    / built a wall at \S+\.$/,
    (f, { s, r: [id] }) => f.owner(f.before, id) === s[0] && f.walls(id) > f.before.position.walls[id],
  ],
  [
    / built a wall /,
    (f, { s, r: [id], n }) =>
      f.owner(f.before, id) === s[0] &&
      f.walls(id) > f.before.position.walls[id] &&
      n[0] === f.defence(id, f.walls(id)),
  ],
  [/^Before anyone deployed/, (f, { r }, { seat }) => f.spied(seat, r[0])],
  [
    / now has /,
    (f, { s: [who], r, n: [gold, iron, ...sent] }, { region }) => {
      const left = [...f.events("marched"), ...f.events("supported")].filter(({ from }) => from === region);
      const { halfGold, iron: irons } = f.after.position;
      return (
        f.owner(f.before, region) === who &&
        `${[2 * gold, iron]}` === `${[halfGold, irons].map((purses) => purses[f.colours.indexOf(who)])}` &&
        same(
          r.map((to, index) => `${sent[index]} ${to}`),
          left.map(({ to, troops }) => `${troops} ${to}`),
        )
      );
    },
  ],
  [/closed the maps/, (f, { s }, { seat }) => f.closed(s[0], s[0] === seat ? s.at(-1) : seat)],
  [
    /^Betrayed! .* peace by/,
    (f, { s: [by], r: [id], text }, { seat }) =>
      f.broke(by, seat, "peace", id) && text.includes("supporting") === (f.hostOf(by, id) !== undefined),
  ],
  [/^Betrayed! /, (f, parts, { seat }) => isBreach(f, { ...parts, s: [parts.s[0], seat] })],
  [
    /They may denounce/,
    (f, { s, r: [id], text }, { seat }) => {
      const how = text.includes(" peace ") ? "peace" : kindIn(text);
      return (
        s[0] === seat &&
        f.broke(
          seat,
          s.find((who) => who !== seat),
          how,
          id,
        )
      );
    },
  ],
];
