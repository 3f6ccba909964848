import { supportGiven } from "../../../games/territory/diplomacy/breaches.ts";
import { type Betrayal, isBetween, type Pact } from "../../../games/territory/diplomacy/diplomacy.ts";
import { makeGoods } from "../../../games/territory/orders/order-text.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import type { Letter } from "../../../match/letters/letter.ts";
import { clip, oneLine, quoted } from "../../text/escape.ts";
import { counted, listed } from "../../text/phrases.ts";
import { SUPPORT } from "../fights.ts";
import { termsText } from "../pacts.ts";
import { eventsOf, place, side } from "../words.ts";
import { type Agreement, agreements, type Opened, open, targetOf } from "./agreements.ts";
import { attacksBy, defenderIn } from "./assaults.ts";

const EXCERPT_LENGTH = 240;
const MOST_LETTERS = 2;
/** The least interest that earns a letter a place after the best one. */
const TELLING = 55;

/** A letter beside what its writer did, and how good a story that makes. */
interface Intercept {
  letter: Opened;
  deed: string;
  interest: number;
}

/** Where one side attacked another, in the turns that these views tell of. */
function strikes(views: readonly PublicView[], by: Colour, victim: Colour): string {
  const names = views.flatMap((view) =>
    attacksBy(view, by).flatMap((battle) => (defenderIn(battle) === victim ? place(view.board, battle.region) : [])),
  );
  return listed([...new Set(names)].map((name) => `**${name}**`));
}

function isBrokenBy(view: PublicView, pact: Pact, { by, victim, region, how }: Omit<Betrayal, "turn">): boolean {
  const { terms, from } = pact;
  if (!isBetween(pact, by, victim)) return false;
  if (!how) return terms.type === "peace";
  if (!("region" in terms) || terms.region !== place(view.board, region)) return false;
  if (terms.type === "keep-out") return how === "trespass";
  if (how === "lure") return from === by;
  return how === "stayed-home" && from === victim && supportGiven(view, by, victim, region) < terms.troops;
}

function brokenWords(pacts: readonly Agreement[], view: PublicView): Intercept[] {
  return eventsOf(view, "betrayed").flatMap((betrayal) => {
    const { by, victim, region, how } = betrayal;
    const letter = pacts.findLast((pact) => isBrokenBy(view, pact, betrayal))?.letters.find(({ from }) => from === by);
    const where = `**${place(view.board, region)}**`;
    const done = {
      peace: `has attacked ${strikes([view], by, victim)}, in the middle of that peace`,
      trespass: `has sent troops into ${where} after all`,
      "stayed-home": `has broken that promise, when ${side(victim)} fought at ${where}`,
      lure: `has had that support, and did not attack ${where}`,
    }[how ?? "peace"];
    return letter ? { letter, deed: `🗡️ Now ${side(by)} ${done}.`, interest: 100 } : [];
  });
}

/** Promises of support that fell due this turn, and were kept in battle. */
function keptWords(pacts: readonly Agreement[], view: PublicView): Intercept[] {
  return pacts.flatMap(({ from, to, terms, letters: [letter] }) => {
    if (terms.type !== "support" || !letter) return [];
    const region = view.board.findIndex(({ name }) => name === terms.region);
    if (supportGiven(view, to, from, region) < terms.troops) return [];
    const deed = `${SUPPORT} ${side(to)} was as good as its word, and fought for ${side(from)} at **${terms.region}**.`;
    return { letter, deed, interest: 60 };
  });
}

/** Joint attacks that ran out this turn: did each partner show up? An index of `views` is the turn that it tells of. */
function reckonings(pacts: readonly Agreement[], views: readonly PublicView[], played: number): Intercept[] {
  return pacts.flatMap((pact) => {
    const { terms, first, last } = pact;
    if (terms.type !== "attack" || last !== played) return [];
    const isRenewal = (it: Pact): boolean =>
      isBetween(it, pact.from, pact.to) && targetOf(it.terms) === terms.target && it.last > played;
    if (views.at(-1)?.pacts?.some(isRenewal)) return [];
    const span = first === last ? `turn ${last}` : `turns ${first} to ${last}`;
    return pact.letters.map((letter) => {
      const [who, foe] = [side(letter.from), side(terms.target)];
      const hit = strikes(views.slice(first), letter.from, terms.target);
      if (hit) return { letter, deed: `🤝 ${who} kept its word, and attacked ${hit}.`, interest: 25 };
      const struck = views.findLastIndex((view) => strikes([view], letter.from, terms.target));
      const deed =
        struck < 0
          ? `🥱 The pact has run out, and ${who} never lifted a finger against ${foe}.`
          : `🥱 The pact covered ${span}, but ${who} last attacked ${foe} on turn ${struck}.`;
      // Whoever struck while the pact was being agreed has hardly shirked.
      return { letter, deed, interest: struck < letter.turn ? 70 : 30 };
    });
  });
}

function fresh(letter: Opened, view: PublicView, views: readonly PublicView[]): Intercept {
  const { from, to, act, terms } = letter;
  const who = side(from);
  const hit = strikes([view], from, to);
  const isFriendly = terms?.type !== "demand" && (act === "propose" || act === "accept");
  if (hit && isFriendly)
    return { letter, deed: `🎭 That same turn, ${who} attacked ${side(to)} at ${hit}.`, interest: 80 };
  if (hit) return { letter, deed: `⚔️ With the letter came an attack on ${hit}.`, interest: act ? 55 : 75 };
  if (view.standings.some(({ colour, regions }) => colour === from && regions === 0))
    return { letter, deed: `🏳️ Too late: ${who} is out.`, interest: 50 };
  if (terms?.type === "attack" && isFriendly) {
    const begun = strikes([view], from, terms.target);
    if (begun) return { letter, deed: `⚔️ ${who} did not wait, and attacked ${begun}.`, interest: 50 };
    const lull = strikes(views, from, terms.target)
      ? `has attacked ${side(terms.target)} before, but not this turn`
      : "has not struck yet";
    return { letter, deed: `💤 ${who} ${lull}.`, interest: 35 };
  }
  const elsewhere = listed(attacksBy(view, from).map(({ region }) => `**${place(view.board, region)}**`));
  const deed = `Meanwhile ${who} ${elsewhere ? `left ${side(to)} alone, and attacked ${elsewhere}` : "attacked nobody"}.`;
  return { letter, deed, interest: !act ? 65 : terms?.type === "demand" ? 45 : act === "propose" ? 20 : 40 };
}

function subject({ act, terms }: Opened): string {
  if (!terms) return act === "close" ? ", closing the maps that they shared" : "";
  if (act === "propose" && terms.type === "support")
    return `, asking for ${counted(terms.troops, "troop")} in support at ${terms.region} in turn ${terms.turn}`;
  if (act === "propose" && terms.type === "demand") return `, demanding ${makeGoods({ ...terms, food: 0 })}`;
  return `, ${act === "propose" ? "proposing" : act === "accept" ? "agreeing to" : "refusing"} ${termsText(terms)}`;
}

/** The turn's most telling letters, and older ones that it proved true or false. `views` ends with the one after it. */
export function intercepts(all: readonly Letter[], views: readonly PublicView[], played: number): string[] {
  const view = views.at(-1);
  if (!view) return [];
  const letters = all.map(open);
  const pacts = agreements(letters, views, played);
  const best = [
    ...brokenWords(pacts, view),
    ...keptWords(pacts, view),
    ...reckonings(pacts, views, played),
    ...letters.filter(({ turn }) => turn === played).map((letter) => fresh(letter, view, views)),
  ]
    .sort((a, b) => b.interest - a.interest)
    .filter(({ interest }, rank) => rank === 0 || interest >= TELLING)
    .slice(0, MOST_LETTERS);
  return best.flatMap(({ letter, deed }) => [
    `✉️ ${side(letter.from)} to ${listed([letter.to, ...letter.alsoTo].map((reader) => side(reader)))}${letter.turn < played ? ` on turn ${letter.turn}` : ""}${subject(letter)}:`,
    ...quoted(clip(oneLine(letter.text), EXCERPT_LENGTH)),
    `-# ${deed}`,
  ]);
}
