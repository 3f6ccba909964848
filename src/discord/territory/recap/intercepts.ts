import { z } from "zod";
import {
  JOINT_ATTACK_TURNS,
  type ProposalTerms,
  proposalTermsSchema,
} from "../../../games/territory/diplomacy/enclosure.ts";
import { makeGoods } from "../../../games/territory/orders/order-text.ts";
import { type Colour, colourSchema } from "../../../games/territory/rules.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import type { Letter } from "../../../match/letters/letter.ts";
import { clip, oneLine, quoted } from "../../text/escape.ts";
import { listed } from "../../text/phrases.ts";
import { termsText } from "../pacts.ts";
import { eventsOf, place, side } from "../words.ts";
import { attacksBy, defenderIn } from "./assaults.ts";

const EXCERPT_LENGTH = 240;
const MOST_LETTERS = 2;
/** The least interest that earns a letter a place after the best one. */
const TELLING = 55;

const answerSchema = z.object({ type: z.enum(["accept", "decline"]), terms: proposalTermsSchema });

interface Opened extends Pick<Letter, "text" | "turn" | "arrives"> {
  from: Colour;
  to: Colour;
  act?: "propose" | "accept" | "decline";
  terms?: ProposalTerms;
}

/** A letter beside what its writer did, and how good a story that makes. */
interface Intercept {
  letter: Opened;
  deed: string;
  interest: number;
}

function open({ from, to, text, turn, arrives, enclosure }: Letter): Opened {
  const answer = answerSchema.safeParse(enclosure).data;
  const terms = answer?.terms ?? proposalTermsSchema.safeParse(enclosure).data;
  const ends = { from: colourSchema.parse(from), to: colourSchema.parse(to) };
  return { ...ends, text, turn, arrives, terms, act: answer?.type ?? (terms && "propose") };
}

/** Where one side attacked another, in the turns that these views tell of. */
function strikes(views: readonly PublicView[], by: Colour, victim: Colour): string {
  const names = views.flatMap((view) =>
    attacksBy(view, by).flatMap((battle) => (defenderIn(battle) === victim ? place(view.board, battle.region) : [])),
  );
  return listed([...new Set(names)].map((name) => `**${name}**`));
}

function brokenWords(letters: readonly Opened[], view: PublicView, played: number): Intercept[] {
  return eventsOf(view, "betrayed").flatMap(({ by, victim }) => {
    const letter = letters.findLast(
      ({ from, to, act, terms, turn }) =>
        from === by && to === victim && terms?.type === "peace" && act !== "decline" && turn < played,
    );
    const deed = `🗡️ Now ${side(by)} has attacked ${strikes([view], by, victim)}, in the middle of that peace.`;
    return letter ? { letter, deed, interest: 100 } : [];
  });
}

/** Joint attacks that ran out this turn: did each partner show up? `views` ends with this turn's. */
function reckonings(letters: readonly Opened[], views: readonly PublicView[], played: number): Intercept[] {
  return letters.flatMap((answer) => {
    const { act, terms, arrives } = answer;
    if (act !== "accept" || terms?.type !== "attack" || arrives + JOINT_ATTACK_TURNS - 1 !== played) return [];
    if (!views.at(-1)?.standings.some(({ colour, regions }) => colour === terms.target && regions > 0)) return [];
    const call = letters.findLast(
      (it) =>
        it.from === answer.to &&
        it.to === answer.from &&
        it.act === "propose" &&
        it.terms?.type === "attack" &&
        it.arrives <= answer.turn,
    );
    return [answer, ...(call ? [call] : [])].map((letter) => {
      const hit = strikes(views.slice(-JOINT_ATTACK_TURNS), letter.from, terms.target);
      const who = side(letter.from);
      return hit
        ? { letter, deed: `🤝 ${who} kept its word, and attacked ${hit}.`, interest: 25 }
        : { letter, deed: `🥱 The pact has run out, and ${who} never lifted a finger.`, interest: 70 };
    });
  });
}

function fresh(letter: Opened, view: PublicView): Intercept {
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
    const deed = begun ? `⚔️ ${who} did not wait, and attacked ${begun}.` : `💤 ${who} has not struck yet.`;
    return { letter, deed, interest: begun ? 50 : 35 };
  }
  const elsewhere = listed(attacksBy(view, from).map(({ region }) => `**${place(view.board, region)}**`));
  const deed = `Meanwhile ${who} ${elsewhere ? `left ${side(to)} alone, and attacked ${elsewhere}` : "attacked nobody"}.`;
  return { letter, deed, interest: !act ? 65 : terms?.type === "demand" ? 45 : act === "propose" ? 20 : 40 };
}

function subject({ act, terms }: Opened): string {
  if (!terms) return "";
  if (act === "propose" && terms.type === "demand") return `, demanding ${makeGoods({ ...terms, food: 0 })}`;
  return `, ${act === "propose" ? "proposing" : act === "accept" ? "agreeing to" : "refusing"} ${termsText(terms)}`;
}

/** The turn's most telling letters, and older ones that it proved true or false. `views` ends with the one after it. */
export function intercepts(all: readonly Letter[], views: readonly PublicView[], played: number): string[] {
  const view = views.at(-1);
  if (!view) return [];
  const letters = all.map(open);
  const best = [
    ...brokenWords(letters, view, played),
    ...reckonings(letters, views, played),
    ...letters.filter(({ turn }) => turn === played).map((letter) => fresh(letter, view)),
  ]
    .sort((a, b) => b.interest - a.interest)
    .filter(({ interest }, rank) => rank === 0 || interest >= TELLING)
    .slice(0, MOST_LETTERS);
  return best.flatMap(({ letter, deed }) => [
    `✉️ ${side(letter.from)} to ${side(letter.to)}${letter.turn < played ? ` on turn ${letter.turn}` : ""}${subject(letter)}:`,
    ...quoted(clip(oneLine(letter.text), EXCERPT_LENGTH)),
    `-# ${deed}`,
  ]);
}
