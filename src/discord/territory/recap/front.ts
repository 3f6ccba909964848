import type { Colour } from "../../../games/territory/rules.ts";
import { campsOf, coloursOf } from "../../../games/territory/teams.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import { counted, listed } from "../../text/phrases.ts";
import type { Vary } from "../../text/variety.ts";
import { breachText, charge } from "../breaches.ts";
import { crestOf } from "../camps.ts";
import { SUPPORT } from "../fights.ts";
import { eventsOf, place, side } from "../words.ts";

/** With more supports than this, a recap leaves out where they fought. */
const MOST_PLACED = 12;

const ownersIn = ({ rules }: PublicView): (Colour | null)[] => [...coloursOf(rules), null];

function changing(view: PublicView, from: Colour | null, to: Colour | null): string[] {
  return eventsOf(view, "contested")
    .filter((contest) => contest.from === from && contest.to === to)
    .map(({ region }) => `${view.board[region]?.terrain === "fortress" ? "🏰 " : ""}**${place(view.board, region)}**`);
}

/** One sentence for all that a side won, under its team's crest if it has one. */
function advance(view: PublicView, colour: Colour, vary: Vary): string[] {
  const deeds = ownersIn(view).flatMap((loser) => {
    const names = loser === colour ? "" : listed(changing(view, loser, colour));
    if (!names) return [];
    if (!loser) return vary(`claimed neutral ${names}`, `overran neutral ${names}`, `marched into neutral ${names}`);
    const foe = side(loser);
    return vary(
      `took ${names} from ${foe}`,
      `drove ${foe} out of ${names}`,
      `seized ${names} from ${foe}`,
      `stormed ${foe}'s ${names}`,
    );
  });
  return deeds.length > 0
    ? [`${crestOf(view.rules, colour) ?? "⚔️"} ${side(colour)} ${deeds.join(deeds.length > 2 ? "; " : ", and ")}.`]
    : [];
}

/** As `advance`, without saying from whom. */
function spoils(view: PublicView, colour: Colour): string[] {
  const names = ownersIn(view).flatMap((loser) => (loser === colour ? [] : changing(view, loser, colour)));
  return names.length > 0 ? [`${crestOf(view.rules, colour) ?? "⚔️"} ${side(colour)} took ${listed(names)}.`] : [];
}

/** The channel never learns who attacked and failed. */
function defence(view: PublicView, owner: Colour | null, vary: Vary): string[] {
  const held = changing(view, owner, owner);
  if (held.length === 0) return [];
  const [who, names] = [owner ? side(owner) : "The neutrals", listed(held)];
  const attacks = held.length === 1 ? "an attack" : "attacks";
  return [
    `🛡️ ${vary(`${who} beat off ${attacks} on ${names}.`, `${who} held ${names} against ${attacks}.`, `${who} stood firm under attack at ${names}.`)}`,
  ];
}

/** Those whose banners were seen beside another's: behind a defender, or a winner. */
export const bannersIn = (view: PublicView): { colour: Colour; ally: Colour; region: number; hasWon: boolean }[] =>
  eventsOf(view, "contested").flatMap(({ region, to, backers = [] }) =>
    backers.flatMap(({ colour, ally }) => (colour === ally ? [] : { colour, ally, region, hasWon: ally === to })),
  );

function supports(view: PublicView): string[] {
  const all = bannersIn(view);
  return coloursOf(view.rules).flatMap((colour) => {
    const own = all.filter((banner) => banner.colour === colour);
    const allies = [...new Set(own.map(({ ally }) => ally))];
    if (allies.length === 0) return [];
    const places = (ally: Colour): string =>
      listed(own.flatMap((banner) => (banner.ally === ally ? `**${place(view.board, banner.region)}**` : [])));
    const whom =
      all.length > MOST_PLACED
        ? listed(allies.map(side))
        : allies.map((ally) => `${side(ally)} at ${places(ally)}`).join(", and of ");
    return `${SUPPORT} ${side(colour)} fought in support of ${whom}.`;
  });
}

/** The turn's fighting, as far as the flags show it. */
export function fighting(view: PublicView, vary: Vary): string[] {
  if (view.battles === 0) return ["No battles were fought."];
  if (view.fog === "standard" || view.open) {
    return [
      ...campsOf(view.rules)
        .flat()
        .flatMap((colour) => advance(view, colour, vary)),
      ...ownersIn(view).flatMap((owner) => defence(view, owner, vary)),
      ...supports(view),
    ];
  }
  const battles = counted(view.battles, "battle");
  const heard = vary(`Scouts report ${battles} in the fog.`, `The din of ${battles} came out of the fog.`);
  return [`⚔️ ${heard}${view.gains ? "" : " Nobody is any larger for it."}`];
}

/** Of an open view, in short lines: first whoever took the most, and last those who held. */
export function fightingInShort(view: PublicView, vary: Vary): string[] {
  if (view.battles === 0) return fighting(view, vary);
  const won = (colour: Colour): number =>
    eventsOf(view, "contested").filter(({ from, to }) => to === colour && from !== to).length;
  return [
    ...coloursOf(view.rules)
      .toSorted((a, b) => won(b) - won(a))
      .flatMap((colour) => spoils(view, colour)),
    ...ownersIn(view).flatMap((owner) => defence(view, owner, vary)),
  ];
}

/** One line a traitor, however many denounce them, so that the recap always fits. */
export function denunciations(view: PublicView): string[] {
  return coloursOf(view.rules).flatMap((colour) => {
    const charges = eventsOf(view, "denounced").filter(({ traitor }) => traitor === colour);
    const [first, second] = charges;
    if (!first) return [];
    const where = second || first.region === undefined ? undefined : place(view.board, first.region);
    const what = charges.every(({ how }) => how === first.how) ? charge(first.how, where) : "breaking its word";
    const accusers = `${listed(charges.map(({ by }) => side(by)))} ${second ? "denounce" : "denounces"}`;
    return `📜 ${accusers} ${side(colour)} for ${what}.`;
  });
}

export const eliminations = (view: PublicView): string[] =>
  eventsOf(view, "eliminated").map(({ colour }) => `🏳️ ${side(colour)} has lost its last region, and is out.`);

/** One line a traitor, as with denunciations. Only an open view has any. */
export const betrayals = (view: PublicView): string[] =>
  coloursOf(view.rules).flatMap((colour) => {
    const deeds = eventsOf(view, "betrayed").filter(({ by }) => by === colour);
    const [first, second] = deeds;
    if (!first) return [];
    if (first.how && !second) return `🗡️ ${side(colour)} ${breachText(view.board, view.events, first, first.how)}.`;
    const what = deeds.some(({ how }) => how) ? "word to" : "peace with";
    return `🗡️ ${side(colour)} broke its ${what} ${listed(deeds.map(({ victim }) => side(victim)))}.`;
  });
