import { ALL_COLOURS, DEFENCE_TENTHS, SUPPORT_WEIGHT, WALL_TENTHS } from "../../../src/games/territory/rules.ts";
import { sideChances } from "../../../src/games/territory/views/odds.ts";

const fightsAs = ({ owner, troops, backers = [] }) =>
  backers.reduce((sum, lent) => sum + (lent.colour === owner ? 0 : (SUPPORT_WEIGHT - 1) * lent.troops), troops);

// Every sentence that a recap or a finale may hold, each with what must be so. The facts are read from the states'
// owners, troops and marches, and not through the code that words them.

/** A sentence as the patterns read it: sides as <red>, teams as <lions>, regions as [3], and no decoration. */
export function plain(text, board) {
  const names = [...board.entries()].sort(([, a], [, b]) => b.name.length - a.name.length);
  return names
    .reduce((told, [id, { name }]) => told.replace(new RegExp(`\\b${name}\\b`, "g"), `[${id}]`), text)
    .replace(/\b(Red|Blue|Green|Yellow|Purple|Orange|Cyan|White)\b/g, (name) => `<${name.toLowerCase()}>`)
    .replace(/\p{Extended_Pictographic}\ufe0f? |\*\*|^-# | \(computer\)/gu, "")
    .replace(/\b[Tt]he (Lions|Eagles|Wolves|Bears)\b/g, (_, name) => `<${name.toLowerCase()}>`)
    .replace(/\b(The )?neutrals?\b(?! land| give)/g, "<neutral>");
}

const TEAMS = ["lions", "eagles", "wolves", "bears"];

export const sidesIn = (text) => [...text.matchAll(/<(\w+)>/g)].map(([, name]) => name);
export const regionsIn = (text) => [...text.matchAll(/\[(\d+)\]/g)].map(([, id]) => Number(id));
export const same = (one, other) => `${[...new Set(one)].sort()}` === `${[...new Set(other)].sort()}`;
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The truth about one turn. `match.states` has the opening and then the state after each turn. */
export function factsOf(match, turn) {
  const [before, after] = [match.states[turn - 1], match.states[turn]];
  const events = (type) => after.events.flatMap(({ event }) => (event.type === type ? event : []));
  const { rules } = after;
  const colours = ALL_COLOURS.slice(0, rules.players);
  const camps = rules.teams ? TEAMS.slice(0, rules.teams) : colours;
  const campOf = (who) => (colours.includes(who) ? camps[colours.indexOf(who) % camps.length] : who);
  /** `who` may be a team. */
  const is = (who, colour) => who === colour || who === campOf(colour);
  const owner = (state, region) => colours[state.position.owners[region]] ?? "neutral";
  const regions = [...after.board.keys()];
  const held = (state, who) => regions.filter((region) => is(who, owner(state, region)));
  const isFort = (region) => after.board[region].terrain === "fortress";
  const vp = (state, who) => {
    if (!colours.includes(who))
      return colours.reduce((sum, it) => sum + (is(who, it) ? Math.round(20 * vp(state, it)) : 0), 0) / 20;
    const land = held(state, who).map((id) => 1 + isFort(id) + state.position.developed[id]);
    return (
      land.length && land.reduce((sum, it) => sum + 20 * it, state.position.halfGold[ALL_COLOURS.indexOf(who)]) / 20
    );
  };
  const attacks = events("marched").filter(({ colour, to }) => campOf(owner(before, to)) !== campOf(colour));
  const battle = (region) => events("battle").find((it) => it.region === region);
  const fighting = events("supported").filter(({ fought }) => fought);
  const inroads = [...attacks, ...fighting.filter(({ ally, to }) => campOf(owner(before, to)) !== campOf(ally))];
  const armyOf = (region, who) => battle(region)?.sides.find((side) => is(who, side.owner ?? "neutral"));
  const total = (all, key) => all.reduce((sum, one) => sum + one[key], 0);
  const it = {
    ...{
      match,
      rules,
      colours,
      camps,
      campOf,
      is,
      turn,
      before,
      after,
      events,
      owner,
      held,
      isFort,
      vp,
      attacks,
      battle,
    },
    changed: regions.filter((region) => owner(before, region) !== owner(after, region)),
    fronts: [...new Set(attacks.map(({ to }) => to))],
    took: (who, region, from = owner(before, region)) =>
      !is(who, from) && owner(before, region) === from && is(who, owner(after, region)),
    struck: (who, victim) =>
      inroads.flatMap(({ colour, to }) => (is(who, colour) && (!victim || owner(before, to) === victim) ? to : [])),
    led: (who, region) => armyOf(region, who) !== undefined,
    /** Whose army `who` supported there, if it was another's. */
    hostOf(who, region) {
      const support = fighting.find(({ colour, to }) => colour === who && to === region);
      const host = support && armyOf(region, campOf(support.ally)).owner;
      return host === who ? undefined : host;
    },
    backers: (region, who) => colours.filter((colour) => it.hostOf(colour, region) === who),
    /** One player's own part of an army's `troops` or `lost`, be it the army's owner or a backer. */
    share(region, who, key) {
      const lentBy = (some) =>
        total(
          fighting.filter(({ colour, to }) => some.includes(colour) && to === region),
          key,
        );
      return it.hostOf(who, region) ? lentBy([who]) : armyOf(region, who)[key] - lentBy(it.backers(region, who));
    },
    lent: (who, ally, region, mustFight = false) =>
      total(
        events("supported").filter(
          (one) => one.colour === who && one.ally === ally && one.to === region && (one.fought || !mustFight),
        ),
        "troops",
      ),
    walls: (region) =>
      (before.position.walls?.[region] ?? 0) + events("fortified").filter((one) => one.region === region).length,
    spied: (who, region) =>
      after.events.some(
        ({ audience, event }) => event.type === "spied" && event.region === region && is(who, audience[0]),
      ),
    isOpened: (region) => attacks.some(({ colour, to }) => to === region && it.spied(campOf(colour), region)),
    /** The walls that counted, of which open gates take one. */
    cover: (region) => it.walls(region) - Number(before.rules.set === "campaign" && it.isOpened(region)),
    defence: (region, walls) => Math.max(10, DEFENCE_TENTHS[after.board[region].terrain] + walls * WALL_TENTHS) / 10,
    sent: (who, region) =>
      events("marched").reduce(
        (sum, { colour, to, troops }) => sum + (is(who, colour) && to === region ? troops : 0),
        0,
      ),
    /** Whether `who` sent just so many to an attack that its teammate `host` led. */
    joined: (who, host, region, troops) =>
      who !== host &&
      campOf(who) === campOf(host) &&
      it.struck(who).includes(region) &&
      it.sent(who, region) === troops &&
      it.troops(region, host) -
        total(
          fighting.filter(({ ally, to }) => to === region && is(campOf(host), ally)),
          "troops",
        ) ===
        it.sent(campOf(host), region),
    handed: (who, host, region, troops) =>
      who !== host && campOf(who) === campOf(host) && owner(before, region) === host && it.sent(who, region) === troops,
    troops: (region, who) => armyOf(region, who).troops,
    chance(region, who) {
      const { sides } = battle(region);
      const chances = sideChances(sides.map(fightsAs), after.board[region].terrain, it.cover(region));
      return chances[sides.findIndex((side) => is(who, side.owner ?? "neutral"))];
    },
    size: (who) => held(after, who).length,
    gain: (who) => it.size(who) - held(before, who).length,
    largest: (state, who) =>
      camps.every((other) => other === who || held(state, other).length < held(state, who).length),
    lead: (state, who) => vp(state, who) - Math.max(...camps.map((other) => (other === who ? 0 : vp(state, other)))),
    betrayed: (by, victim) => it.struck(by, victim).length > 0 && it.pacts("peace", by, victim).length > 0,
    asked: (asker, backer, region) =>
      it.pacts("support", asker, backer).filter((pact) => pact.from === asker && pact.region === region),
    /** In that way and at that place, where they are given. */
    broke(by, victim, how, region) {
      const isMet =
        (mustFight) =>
        ({ from, to, terms, region }) =>
          it.lent(to, from, region, mustFight) >= terms.troops;
      const ways = {
        peace: (id) => it.betrayed(by, victim) && it.struck(by, victim).includes(id),
        trespass: (id) =>
          it.struck(by).includes(id) && it.pacts("keep-out", by, victim).some((pact) => pact.region === id),
        "stayed-home": (id) => it.led(campOf(victim), id) && !it.asked(victim, by, id).every(isMet(true)),
        lure: (id) =>
          !it.led(campOf(by), id) && !is(campOf(by), owner(before, id)) && it.asked(by, victim, id).some(isMet(false)),
      };
      return (how ? [ways[how]] : Object.values(ways)).some((way) =>
        (region === undefined ? regions : [region]).some(way),
      );
    },
    closed: (by, reader) =>
      match.letters.some(
        (one) => one.turn === turn && one.from === by && one.to === reader && one.enclosure?.type === "close-maps",
      ),
    /** Those that covered this turn. */
    pacts: (type, one, other) =>
      match.pacts.filter(
        (pact) =>
          pact.terms.type === type &&
          same([pact.from, pact.to], [one, other]) &&
          pact.first <= turn &&
          turn <= pact.last,
      ),
    denounced: (by, traitor) => events("denounced").some((it) => it.by === by && it.traitor === traitor),
  };
  return it;
}

export const over = (f, first, last) => range(first, last).map((turn) => factsOf(f.match, turn));
const struckIn = (f, first, who, victim) => over(f, first, f.turn).flatMap((it) => it.struck(who, victim));
const isPercent = (told, chance) =>
  told === "under 1" ? chance < 0.01 : told === "over 99" ? chance > 0.99 : Number(told) === Math.round(100 * chance);
const isNear = (one, other) => Math.abs(one - other) < 1e-9;

const isClose = (f, who) => f.camps.includes(who) && f.size(who) >= f.rules.domination - 3;

/** Each clause names one loser, and regions that `who` took from it. */
const tookAll = (f, who, clauses) =>
  clauses.split(/; |, and /).every((clause) => regionsIn(clause).every((id) => f.took(who, id, sidesIn(clause)[0])));
const tookJust = (f, who, clauses) =>
  tookAll(f, who, clauses) &&
  same(
    regionsIn(clauses),
    f.changed.filter((id) => f.took(who, id)),
  );
const stoodFirm = (f, who, region) =>
  f.fronts.includes(region) && [f.before, f.after].every((state) => f.owner(state, region) === who);

// A check gets the facts, then { s: the sides named, r: the regions, n: the numbers, text }, then what came before.

export const HEADLINES = [
  [/wiped|^The end of|last banner/, (f, { s }) => s.every((who) => f.size(who) === 0 && f.gain(who) < 0)],
  [/betray each other/, (f, { s: [a, b] }) => f.broke(a, b) && f.broke(b, a)],
  [/betrays|^Treachery|in the back/, (f, { s, r }) => f.betrayed(...s) && r.every((id) => f.struck(...s).includes(id))],
  [/pushed back|falter/, (f, { s }) => isClose(f, s[0]) && f.gain(s[0]) < 0],
  [
    /from victory|closes? in|anyone stop/,
    (f, { s, n }) => f.gain(s[0]) > 0 && isClose(f, s[0]) && n.every((it) => it === f.rules.domination - f.size(s[0])),
  ],
  [
    /large(r|st) power|outgrow/,
    (f, { s: [a, b] }) => f.largest(f.after, a) && (b ? f.largest(f.before, b) : !f.largest(f.before, a)),
  ],
  [/last region|a thread|cornered/, (f, { s }) => f.size(s[0]) === 1 && f.gain(s[0]) < 0],
  [
    /collide|great battle/,
    (f, { r, n }) =>
      f.fronts.includes(r[0]) &&
      n.every((it) => it === f.battle(r[0]).sides.reduce((sum, { troops }) => sum + troops, 0)),
  ],
  [/^The fortress of|storms the (walls|fortress)/, (f, { s, r }) => f.isFort(r[0]) && f.took(s[0], r[0])],
  [/named a traitor/, (f, { s }) => f.colours.some((by) => f.denounced(by, s[0]))],
  [/cries treachery/, (f, { s }) => f.colours.some((traitor) => f.denounced(s[0], traitor))],
  [/at a stroke|triumphant|on the march/, (f, { s, n }) => f.gain(s[0]) >= 2 && n.every((it) => it === f.gain(s[0]))],
  [/in one turn|collapses/, (f, { s, n }) => f.gain(s[0]) <= -2 && n.every((it) => it === -f.gain(s[0]))],
  [/change hands|redrawn|War on every/, (f, { n }) => f.changed.length > 2 && n.every((it) => it === f.changed.length)],
  [/trade blows/, (f, { s: [a, b] }) => f.struck(a, b).length > 0 && f.struck(b, a).length > 0],
  [/ takes .* from | falls to /, (f, { s, r }) => f.took(s[0], r[0], s[1])],
  [/is driven out/, (f, { s, r }) => f.owner(f.before, r[0]) === s[0] && f.changed.includes(r[0])],
  [
    /scramble|New flags|give way/,
    (f) => f.changed.length > 1 && f.changed.every((id) => f.owner(f.before, id) === "neutral"),
  ],
  [/ claims |plants its flag/, (f, { s, r }) => f.took(s[0], r[0], "neutral")],
  [/^Every attack|^Much blood/, (f) => f.fronts.length > 1 && f.changed.length === 0],
  [/ holds$| fails$|stands firm$/, (f, { r }) => stoodFirm(f, f.owner(f.before, r[0]), r[0])],
  [/gains? ground|advances? unseen/, (f, { s }) => f.gain(s[0]) > 0],
  [/in the fog|Distant drums|Rumours/, (f) => f.fronts.length > 0],
  [/All quiet|uneasy calm|watch and wait|Not a sword/, (f) => f.fronts.length === 0],
];

const NEWS = [
  [/^No battles were fought/, (f) => f.fronts.length === 0],
  [
    /^(Scouts report|The din of)/,
    (f, { n, text }) =>
      n[0] === f.fronts.length && text.includes("Nobody is any larger") === f.colours.every((who) => f.gain(who) === 0),
  ],
  [
    /^<\w+> (claimed|overran|marched into|took|drove|seized|stormed) /,
    (f, { s, text }) => tookJust(f, s[0], text.replace(/^<\w+>/, "")),
  ],
  [/^<\w+> (beat off|held|stood firm) /, (f, { s, r }) => r.every((id) => stoodFirm(f, s[0], id))],
  [/has lost its last region/, (f, { s }) => f.size(s[0]) === 0 && f.gain(s[0]) < 0],
  [
    /broke its peace with/,
    (f, { s: [by, ...victims] }) =>
      victims.every((who) => f.betrayed(by, who)) &&
      same(
        victims,
        f.colours.filter((who) => f.broke(by, who)),
      ),
  ],
  [
    / denounces? /,
    (f, { s }) =>
      s.slice(0, -1).every((by) => f.denounced(by, s.at(-1)) && factsOf(f.match, f.turn - 1).betrayed(s.at(-1), by)),
  ],
];

export const STANDINGS = [
  [/^<\w+>: out$/, (f, { s }) => f.size(s[0]) === 0],
  [
    /^<\w+>: \d+ region/,
    (f, { s: [who], n, text }) => {
      const [, arrow = "▲", moved = 0] = /([▲▼])(\d+)/.exec(text) ?? [];
      const points = text.endsWith("VP")
        ? f.vp(f.after, who)
        : f.size(who) + f.held(f.after, who).filter(f.isFort).length;
      return (
        n[0] === f.size(who) &&
        (arrow === "▲" ? 1 : -1) * moved === (f.after.ending ? 0 : f.gain(who)) &&
        (!text.includes(",") || n.at(-1) === points)
      );
    },
  ],
  [/^Ranked on land points/, (f) => f.after.fog === "standard"],
  [
    /^VP are victory points: 1 for each region, fortress, development and (\d+) gold/,
    (f, { n }) =>
      f.after.ending.scores.every(
        ({ colour, regions, fortresses, developed, halfGold }) =>
          regions === 0 || isNear(f.vp(f.after, colour), regions + fortresses + developed + halfGold / 2 / n[1]),
      ),
  ],
  [/to win outright/, (f, { s, n }) => isClose(f, s[0]) && n[0] === f.rules.domination - f.size(s[0])],
  [/and then the most points win/, (f, { n: [left = 1] }) => f.turn + left === f.rules.lastTurn],
  [
    /^<\w+>: [\d.]+ VP\n/,
    (f, { s: [who], n }) => {
      const land = f.held(f.after, who);
      const parts = [land, land.filter(f.isFort), land.filter((id) => f.after.position.developed[id])].map(
        (it) => it.length,
      );
      return `${n}` === `${[f.vp(f.after, who), ...parts, f.after.position.halfGold[ALL_COLOURS.indexOf(who)] / 2]}`;
    },
  ],
];

const sharesAt = (f, id, ...owners) =>
  `${owners.flatMap((who) => [who, ...f.backers(id, who)].map((it) => f.share(id, it, "troops")))}`;

/** Under a side's heading, as `who`. The reasons for a result are about the `region` of the line before. */
const ASSAULTS = [
  [
    /^(Took|Seized|Stormed|Captured) /,
    (f, { s, r: [id], n, text }, { who }) =>
      f.took(who, id, s[0]) && text.includes("fortress") === f.isFort(id) && `${n}` === sharesAt(f, id, who, s[0]),
  ],
  [
    /^(Thrown back|Failed to take|Beaten off)/,
    (f, { s, r: [id], n }, { who }) => stoodFirm(f, s[0], id) && `${n}` === sharesAt(f, id, who, s[0]),
  ],
  [/^Ran into/, (f, { s, r: [id], n }, { who }) => f.took(s[0], id) && `${n}` === sharesAt(f, id, who, s[0])],
  [
    /^(Walked into|Picked off|Snatched)/,
    (f, { r, text }, { who }) =>
      tookAll(f, who, text) && r.every((id) => f.battle(id).sides.length === 2 && f.battle(id).sides[0].troops === 1),
  ],
  [/^Sent \d+ to join/, (f, { s, r, n }, { who }) => f.joined(who, s[0], r[0], n[0])],
  [/^Handed/, (f, { s, r, n }, { who }) => f.handed(who, s[0], r[0], n[0])],
  [
    /raised the guard/,
    (f, { s, n }, { region }) =>
      n[0] === f.before.position.troops[region] &&
      f.share(region, f.owner(f.before, region), "troops") > n[0] &&
      f.is(s[0], f.owner(f.before, region)),
  ],
  [
    /cut the guard/,
    (f, { s, n }, { region }) =>
      n[0] === f.before.position.troops[region] &&
      f.share(region, s[0], "troops") < n[0] &&
      [...f.events("marched"), ...f.events("supported")].some(({ from }) => from === region),
  ],
  [
    /fight like/,
    (f, { n, text }, { region }) => {
      const [{ terrain }, walls, { troops }] = [f.after.board[region], f.walls(region), f.battle(region).sides[0]];
      const worth = Math.round(
        (fightsAs(f.battle(region).sides[0]) * Math.round(10 * f.defence(region, f.cover(region)))) / 10,
      );
      const ground =
        { plains: walls ? "Behind" : "With support", fortress: f.rules.set === "classic" ? "walls" : terrain }[
          terrain
        ] ?? terrain;
      return `${n}` === `${[...(walls ? [walls] : []), troops, worth]}` && text.includes(ground);
    },
  ],
  [
    /^(A lucky win|Bad luck)/,
    (f, { text }, { who, region }) =>
      f.took(who, region) === text.includes("win") && isPercent(/of (.*)%/.exec(text)[1], f.chance(region, who)),
  ],
];

/** The joint attack of a quoted letter, if it ran to its end this turn. */
const ranOut = (f, { from, to, target }) =>
  f.pacts("attack", from, to).find(({ terms, last }) => terms.target === target && last === f.turn);

/** About the `letter` above: its ends, its turn, and any target. */
const LETTERS = [
  [
    /^<\w+> to <\w+>/,
    (f, { text }, { letter }) => {
      const act = /agreeing to/.test(text) ? "accept" : /refusing/.test(text) ? "decline" : undefined;
      return f.match.letters.some(
        ({ from, to, turn, enclosure: it }) =>
          from === letter.from &&
          to === letter.to &&
          turn === letter.turn &&
          (!act || it?.type === act) &&
          (it?.terms ?? it)?.target === letter.target,
      );
    },
  ],
  [
    /in the middle of that peace/,
    (f, { s, r }, { letter: { from, to, turn } }) =>
      s[0] === from &&
      same(r, f.struck(from, to)) &&
      f.pacts("peace", from, to).some((pact) => turn === (pact.from === from ? pact.proposed : pact.first - 1)),
  ],
  [
    /kept its word/,
    (f, { r }, { letter }) => same(r, struckIn(f, ranOut(f, letter).first, letter.from, letter.target)),
  ],
  [
    /never lifted a finger/,
    (f, _, { letter }) => ranOut(f, letter) && struckIn(f, 1, letter.from, letter.target).length === 0,
  ],
  [
    /^The pact covered/,
    (f, { n }, { letter }) => {
      const last = over(f, 1, f.turn).findLast((it) => it.struck(letter.from, letter.target).length > 0).turn;
      return n[0] === ranOut(f, letter).first && n.at(-2) === f.turn && n.at(-1) === last && last < n[0];
    },
  ],
  [
    /^That same turn|^With the letter came/,
    (f, { r }, { letter }) => letter.turn === f.turn && same(r, f.struck(letter.from, letter.to)),
  ],
  [/^Too late/, (f, { s }) => f.size(s[0]) === 0],
  [/did not wait/, (f, { r }, { letter }) => same(r, f.struck(letter.from, letter.target))],
  [/has not struck yet/, (f, _, { letter }) => struckIn(f, 1, letter.from, letter.target).length === 0],
  [/before, but not this turn/, (f, { s }) => f.struck(...s).length === 0 && struckIn(f, 1, ...s).length > 0],
  [
    /^Meanwhile/,
    (f, { r }, { letter }) => same(r, f.struck(letter.from)) && f.struck(letter.from, letter.to).length === 0,
  ],
  [
    /^(At peace|Allied against)/,
    (f, { s, n }) =>
      f.match.pacts.some(
        ({ from, to, terms, first, last, promised }) =>
          same([from, to], s.slice(-2)) &&
          (s.length === 3 ? terms.target === s[0] : terms.type === "peace") &&
          first <= f.turn + 1 &&
          f.turn < last &&
          promised === n[0],
      ),
  ],
];

export const RECAP = [...NEWS, ...STANDINGS, ...ASSAULTS, ...LETTERS];

const leadIn = (told) => (told === "level" ? 0 : Number.parseFloat(told) * (told.endsWith("ahead") ? 1 : -1));
const gainsIn = (f) =>
  over(f, 1, f.turn).flatMap((it) =>
    f.camps.filter((who) => it.size(who) > 0).map((who) => it.lead(it.after, who) - it.lead(it.before, who)),
  );
const fightsBy = (f, who) =>
  over(f, 1, f.turn).flatMap((it) =>
    it.fronts
      .filter((id) => it.is(who, it.owner(it.before, id)) || it.sent(who, id) > 0)
      .map((id) => ({ isWon: it.is(who, it.owner(it.after, id)), chance: it.chance(id, who) })),
  );

function isTurningPoint(end, { s: [who], n: [turn], text }, { heading }) {
  const f = factsOf(end.match, turn);
  const [, deed, from, to] = /^In turn \d+, <\w+> (.*)\. (?:<\w+>|They) went from (.*) to (.*?)\.( Nobody|$)/.exec(
    text,
  );
  const [own, losses = ""] = deed.split(", while ");
  const built = f.held(f.after, who).filter((id) => f.after.position.developed[id] && !f.before.position.developed[id]);
  const isDone = /^took \[/.test(own)
    ? tookJust(f, who, own)
    : tookJust(f, who, "") &&
      built.every((id) => regionsIn(own).includes(id)) &&
      regionsIn(losses).every((id) => f.changed.includes(id));
  const [before, after] = [f.lead(f.before, who), f.lead(f.after, who)];
  const isTurned = heading.includes("turning point")
    ? before <= 0 &&
      over(end, turn, end.turn).every((it) => it.lead(it.after, who) > 0) &&
      same(
        end.after.ending.winners,
        f.colours.filter((it) => f.is(who, it)),
      )
    : after - before > 0.99 && isNear(after - before, Math.max(...gainsIn(end))) && !text.includes("caught up");
  return isDone && isTurned && isNear(leadIn(from), before) && isNear(leadIn(to), after);
}

/** Each gets the facts of the last turn. */
export const FINALE = [
  [/^In turn/, isTurningPoint],
  [/^There was none/, (f) => Math.max(...gainsIn(f)) < 0.99],
  [
    /^Nobody broke a peace/,
    (f) =>
      over(f, 1, f.turn).every((it) => f.colours.every((by) => f.colours.every((victim) => !it.betrayed(by, victim)))),
  ],
  [
    / turned on /,
    (end, { s: [by, victim], r: [first, ...others], n: [turn], text }) => {
      const f = factsOf(end.match, turn);
      const isDenounced = turn < end.turn && factsOf(end.match, turn + 1).denounced(victim, by);
      const taken = text.includes("failed") ? others : [first, ...others];
      return (
        f.betrayed(by, victim) &&
        f.struck(by, victim).includes(first) &&
        same(
          taken,
          f.changed.filter((id) => f.took(f.campOf(by), id, victim)),
        ) &&
        text.includes("denounced") === isDenounced
      );
    },
  ],
  [
    /^And later/,
    (f, { n }) =>
      n.reduce((sum, it) => sum + it, 8) === over(f, 1, f.turn).flatMap((it) => it.events("betrayed")).length,
  ],
  [/^No battle was fought/, (f) => f.colours.every((who) => fightsBy(f, who).length === 0)],
  [/fought no battle/, (f, { s }) => fightsBy(f, s[0]).length === 0],
  [
    / won \d+ of /,
    (f, { s, n: [won, fought, due, luck = 0], text }) => {
      const fights = fightsBy(f, s[0]);
      const expected = fights.reduce((sum, { chance }) => sum + chance, 0);
      return (
        won === fights.filter(({ isWon }) => isWon).length &&
        fought === fights.length &&
        Math.abs(due - expected) < 0.051 &&
        isNear(won - due, text.includes("−") ? -luck : luck)
      );
    },
  ],
  [
    /^The longest shot/,
    (end, { s: [who], r: [id], n: [turn, troops], text }) => {
      const f = factsOf(end.match, turn);
      const wins = [...end.camps, "neutral"].flatMap((side) => fightsBy(end, side).filter(({ isWon }) => isWon));
      return (
        (text.includes(" held ") ? stoodFirm(f, who, id) : f.took(who, id)) &&
        troops === f.share(id, who, "troops") &&
        same(sidesIn(text).slice(1), f.backers(id, who)) &&
        wins.every(({ chance }) => chance >= f.chance(id, who)) &&
        isPercent(/chance of (.*)%/.exec(text)[1], f.chance(id, who))
      );
    },
  ],
];

/** The claim that a sentence makes, and whether it is true. One that no pattern knows is not. */
export function judge(claims, facts, text, context) {
  const claim = claims.find(([pattern]) => pattern.test(text));
  const numbers = text.replace(/\[\d+\]/g, "").match(/\d+(\.\d+)?/g) ?? [];
  const parts = { s: sidesIn(text), r: regionsIn(text), n: numbers.map(Number), text };
  return { claim, isTrue: Boolean(claim?.[1](facts, parts, context)) };
}
