import { same } from "./claims.ts";

// As claims.ts, for what one seat is told of fighting: in its report, and on its sheet of the turn that is then played.

/** With the reader as a side like any other, so that "you" for a teammate's deed is a false claim. */
export const thirdPerson = (line, seat) =>
  line
    .replace(/^Your side fought/, "The side fought")
    .replace(/^Your attack/, `<${seat}>'s attack`)
    .replace(/^Your teammate (<\w+>)/, "$1")
    .replace(/\b(You|you|your|yours)\b/g, `<${seat}>`)
    .replace(/^Neutrals/, "<neutral>");

const isOurs = (f, seat, who) => f.campOf(who) === f.campOf(seat);
const retreats = (f, who, to) =>
  f.after.events.flatMap(({ audience, event }) =>
    event.type === "retreat" && audience[0] === who && event.to === to ? event.troops : [],
  );

export const REPORT = [
  [/ side fought no battle/, (f, _, { seat }) => namesEveryBattle(f, seat, [])],
  [/^<\w+> took /, (f, { s, r }, { seat }) => isOurs(f, seat, s[0]) && f.took(s[0], r[0], s[1])],
  [
    /^<\w+> held /,
    (f, { s, r }, { seat }) => isOurs(f, seat, s[0]) && f.fronts.includes(r[0]) && f.owner(f.after, r[0]) === s[0],
  ],
  [/^<\w+> lost \[/, (f, { s, r }, { seat }) => isOurs(f, seat, s[0]) && f.took(s[1], r[0], s[0])],
  [
    /'s attack on .* failed/,
    (f, { s: [who, victor], r: [id] }, { seat }) =>
      isOurs(f, seat, who) &&
      f.struck(who).includes(id) &&
      !isOurs(f, seat, f.owner(f.after, id)) &&
      f.owner(f.after, id) === (victor ?? f.owner(f.before, id)),
  ],
  [/ to join /, (f, { s, r, n }) => f.joined(s[0], s[1], r[0], n[0]) && s[1] === s[2]],
  [/ handed /, (f, { s, r, n }) => f.handed(s[0], s[1], r[0], n[0])],
  [
    /'s \d+ survivors? fell back/,
    (f, { s, r, n }) => retreats(f, s[0], r[0]).includes(n[0]) && f.owner(f.after, r[0]) === s[1],
  ],
  [
    /^\d+ survivors? fell back.*became/,
    (f, { s, r, n }, { seat }) => retreats(f, seat, r[1]).includes(n[0]) && f.owner(f.after, r[1]) === s[0],
  ],
  [
    /^\d+ survivors? fell back/,
    (f, { r, n }, { seat }) => retreats(f, seat, r[1]).includes(n[0]) && f.owner(f.after, r[1]) === seat,
  ],
  [
    /^<\w+> moved /,
    (f, { s, r, n }, { seat }) =>
      isOurs(f, seat, s[0]) && marched(f, s[0], r[0], r[1], n[0]) && f.owner(f.before, r[1]) === s[0],
  ],
];

const marched = (f, who, from, to, troops) =>
  f.events("marched").some((it) => it.colour === who && it.from === from && it.to === to && it.troops === troops);

/** A proposal that reached `seat` with this turn's end, and that it has not answered. */
const isOpen = (f, from, seat, fits) =>
  f.match.letters.some(
    ({ enclosure: it, ...letter }) =>
      letter.from === from && letter.to === seat && letter.turn === f.turn && it && fits(it),
  );

/** What leads a turn's message, besides betrayals and warnings. */
export const URGENT = [
  [/proposed peace/, (it, { n }) => it.type === "peace" && it.turns === n[0]],
  [/proposed a joint attack/, (it, { s }) => it.type === "attack" && it.target === s[1]],
  [/proposed keeping out/, (it, { n }, name) => it.type === "keep-out" && it.region === name && it.turns === n[0]],
  [/proposed open maps/, (it) => it.type === "open-maps"],
  [/ demanded /, (it, { n }) => it.type === "demand" && `${n}` === `${[it.gold, it.iron].filter(Boolean)}`],
  [
    / asked for \d+ troops? in support/,
    (it, { n }, name) => it.type === "support" && it.region === name && `${n}` === `${[it.troops, it.turn]}`,
  ],
].map(([pattern, fits]) => [
  pattern,
  (f, parts, { seat }) => isOpen(f, parts.s[0], seat, (it) => fits(it, parts, f.after.board[parts.r[0]]?.name)),
]);

export const SHEET = [
  [
    /^\[\d+\] .*, with /,
    (f, { s, r, n, text }, { seat }) =>
      s.every((who, index) =>
        index === s.length - 1 && / adds \d+$/.test(text)
          ? f.owner(f.before, r[0]) === who
          : f.sent(who, r[0]) === n[index] && isOurs(f, seat, who),
      ),
  ],
  [/would lead/, (f, { s }, { region }) => f.battle(region).sides.some(({ owner }) => owner === s[0])],
  [/^<\w+> hand \d/, (f, { s, r, n }) => f.handed(s[0], s[1], r[0], n[0])],
  [/plans to move/, (f, { s, r, n }) => marched(f, s[0], r[0], r[1], n[0]) && f.owner(f.before, r[1]) === s[0]],
  [
    /plans to support/,
    (f, { s: [who, ally], r: [to, from], n }) =>
      f
        .events("supported")
        .some((it) => `${[it.colour, it.ally, it.from, it.to, it.troops]}` === `${[who, ally, from, to, n[0]]}`),
  ],
  [/plans to hand/, (f, { s, r, n }) => marched(f, s[0], r[1], r[0], n[0]) && f.owner(f.before, r[0]) === s[1]],
  [/plans to attack/, (f, { s, r, n }) => marched(f, s[0], r[1], r[0], n[0]) && f.struck(s[0]).includes(r[0])],
];

/** Whether a report names just the battles that the seat's team was in. */
export const namesEveryBattle = (f, seat, lines) =>
  same(
    lines.flatMap((line) => /^<\w+>(?: took| held| lost|'s attack on) \[(\d+)\]/.exec(line)?.[1] ?? []),
    f.fronts.filter(
      (id) =>
        isOurs(f, seat, f.owner(f.before, id)) ||
        f.struck(f.campOf(seat)).includes(id) ||
        f.colours.some((who) => isOurs(f, seat, who) && f.hostOf(who, id)),
    ),
  );
