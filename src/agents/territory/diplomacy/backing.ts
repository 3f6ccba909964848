import { streamFor } from "../../../games/random.ts";
import type { ProposalTerms } from "../../../games/territory/diplomacy/enclosure.ts";
import { type Colour, SPY_GOLD, SUPPORT_WEIGHT, WALL_TENTHS } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import type { SeatView } from "../../../games/territory/views/view.ts";
import { type Aid, aidAgreed, aidAsked, closedTo, dutiesOf, ordersToSend, regionNamed } from "../promises.ts";
import { isLastRival } from "../race.ts";
import { STANDARD_STYLE } from "../style.ts";
import { type Place, survey, threatTo } from "../survey.ts";
import { type Court, isDistrusted, isLeading, rivalOf, teammateOf } from "./counsel.ts";
import { trustIn } from "./memory.ts";
import type { Rival } from "./outlook.ts";
import type { Overture } from "./overtures.ts";

/** The strength, as a multiple of the other side's, that it needs and that it would like. */
const ENOUGH = 1;
const AMPLE = 1.7;
/** What it takes a garrison in the fog to be. */
const UNSEEN = 2;
/** The troops that a defender is expected to add. */
const RECRUITS = 4;
/** In a turn. */
const MOST_REQUESTS = 2;
/** In VP, what each step of trust adds to the price of support that it will bear. */
const GRATITUDE = 0.15;
/** The chance that one who can be bought promises a support that is too dear, to see a stronger player fail. */
const GUILE = 0.45;

const spareBeside = (place: Place, isTheirs: (base: Place) => boolean): number =>
  place.neighbours.reduce(
    (sum, base) => sum + (isTheirs(base) ? Math.max(0, Math.floor(base.troops || UNSEEN) - 1) : 0),
    0,
  );

/** How many more troops would give it such a margin at a place, to take it or to hold it. */
function shortfallAt(place: Place, { iron, halfGold }: SeatView, margin: number): number {
  if (place.isOwn) {
    const threat = threatTo(place, { ...STANDARD_STYLE, reinforcements: 0 });
    return Math.ceil(threat / place.defence - place.troops - iron / margin);
  }
  const own = spareBeside(place, ({ isOwn }) => isOwn);
  const defence = halfGold >= 2 * SPY_GOLD ? Math.max(1, place.defence - WALL_TENTHS / 10) : place.defence;
  return own < 2 ? 0 : Math.ceil(margin * (place.troops + (place.rival ? RECRUITS : 0)) * defence - own);
}

/** The supports that would do it the most good, at most one from each player who could give it and might. */
export function requestsOf(court: Court): Overture[] {
  const { view, random, rivals, teammates, delayed } = court;
  const turn = view.turn + (delayed ? 2 : 0);
  if (turn > view.rules.lastTurn || (court.memory.today.pledged && !delayed)) return [];
  const ownerOf = ({ id }: Place): Colour | null | undefined => view.regions[id]?.owner;
  const isSworn = (place: Place): boolean =>
    rivals.some(({ colour, peaceUntil }) => colour === ownerOf(place) && peaceUntil !== undefined);
  const friends = [
    ...teammates,
    ...rivals.filter(
      (rival) => !isDistrusted(court, rival) && !isLeading(court, rival) && !isLastRival(view, rival.colour),
    ),
  ].filter(({ colour }) => view.turn >= (court.memory.unanswered[colour] ?? 0));
  const wishes = survey(view, STANDARD_STYLE, random).flatMap((place) => {
    const lack = (margin: number): number => Math.ceil(shortfallAt(place, view, margin) / SUPPORT_WEIGHT);
    const [short, wanted] = [lack(ENOUGH), lack(AMPLE)];
    if (wanted <= 0 || place.isTeammates || isSworn(place) || closedTo(view).includes(place.id)) return [];
    return friends.flatMap((to) => {
      const spare = spareBeside(place, (base) => ownerOf(base) === to.colour);
      const isFoe = place.isOwn
        ? to.peaceUntil === undefined && !teammates.includes(to) && spare >= threatTo(place, STANDARD_STYLE) - 2
        : areAllied(view.rules, to.colour, ownerOf(place));
      if (isFoe || spare < Math.max(1, short)) return [];
      return {
        to,
        place,
        troops: Math.max(short, Math.min(Math.ceil(spare / 2), wanted)),
        gain: place.worth * (place.isOwn ? 0.6 : 1) * (short > 0 ? 1 : 0.7),
      };
    });
  });
  return wishes
    .sort((a, b) => b.gain - a.gain)
    .filter((wish, place) => wishes.findIndex(({ to }) => to === wish.to) === place)
    .slice(0, MOST_REQUESTS)
    .map(({ to, place, troops }) => ({
      to,
      terms: { type: "support", region: view.board[place.id]?.name ?? "", turn, troops },
    }));
}

/** In VP of its lead, by planning the turn with the support and without, on the same dice. Infinite if it cannot be sent. */
export function costOf(court: Court, aid: Aid): number {
  const duties = ordersToSend(court.view, aid);
  if (duties.length === 0) return Number.POSITIVE_INFINITY;
  const dice = String(court.random());
  return court.weigh([], streamFor(dice, "plan")) - court.weigh(duties, streamFor(dice, "plan"));
}

const goodwillTo = ({ memory, temper }: Court, colour: Colour): number =>
  temper.goodwill + GRATITUDE * trustIn(memory, colour);

/** Whether it could send the aid, and still make the attacks in which it has asked for help. */
function canSpare(view: SeatView, aid: Aid): boolean {
  const asked = aidAsked(view, [...(view.proposals ?? []), ...(view.pacts ?? [])]);
  const sent = ordersToSend(view, aid).length;
  return (
    sent > 0 &&
    dutiesOf(view, { owed: [aid], due: asked }).length === sent + dutiesOf(view, { owed: [], due: asked }).length
  );
}

/** Its answer to a request. A promise that it does not mean is noted in its memory. */
export function agreesToSupport(
  court: Court,
  from: Rival,
  terms: Extract<ProposalTerms, { type: "support" }>,
): boolean {
  const { view, memory, random, delayed } = court;
  const aid = { ally: from.colour, region: regionNamed(view, terms.region), troops: terms.troops };
  const { owner } = view.regions[aid.region] ?? {};
  const isAttack = !areAllied(view.rules, from.colour, owner);
  const isTooLate = terms.turn < view.turn + Number(delayed);
  if (isTooLate || court.forbidden === "support" || !canSpare(view, aid) || memory.today.pledged) return false;
  const isBarred =
    areAllied(view.rules, view.seat, owner) ||
    closedTo(view).includes(aid.region) ||
    (owner && rivalOf(court, owner)?.peaceUntil !== undefined);
  if (isAttack && isBarred) return false;
  if (!teammateOf(court, from.colour)) {
    if (isDistrusted(court, from) || isLeading(court, from) || isLastRival(view, from.colour)) return false;
    if (costOf(court, aid) > goodwillTo(court, from.colour)) {
      const isStronger = from.regions > (view.standings.find(({ colour }) => colour === view.seat)?.regions ?? 0);
      const deceives = terms.turn === view.turn && isStronger && random() < GUILE / court.temper.price;
      if (!deceives) return false;
      memory.today.forsaking = from.colour;
    }
  }
  memory.today.pledged = true;
  return true;
}

/** On the day, a promise of an earlier turn is broken if keeping it costs more than its word is worth. */
export function reconsider(court: Court): void {
  const { view, memory } = court;
  for (const aid of aidAgreed(view).owed) {
    memory.today.pledged = true;
    const { price } = court.temper;
    if (teammateOf(court, aid.ally) || !Number.isFinite(price)) continue;
    if (costOf(court, aid) > goodwillTo(court, aid.ally) + price) memory.today.forsaking = aid.ally;
  }
}
