import type { Moment, Stake } from "../../../agents/territory/review/moment.ts";
import type { Findings } from "../../../agents/territory/review/review.ts";
import type { Section } from "../../text/pages.ts";
import { listed } from "../../text/phrases.ts";
import { eventsOf, place } from "../words.ts";
import { percent, reasonLine, upset } from "./chances.ts";
import { type Deed, deedsOf, told, without } from "./deeds.ts";

const VERDICTS: Record<Moment["kind"], [mark: string, verdict: string]> = {
  mistake: ["💡", "there was a better move"],
  unlucky: ["🎲", "bad luck, not a bad decision"],
  outmatched: ["🌊", "a loss that was coming"],
  good: ["⭐", "a good move"],
  lucky: ["🍀", "a gamble that came off"],
};
const MOST_REASONS = 2;
const METHOD = "Chances are rough: I played each turn many times from what you could see, guessing at the rest.";

function outcomeLine({ view, after, stakes }: Moment): string {
  const names = (fate: Stake["fate"]): string =>
    listed(stakes.flatMap((it) => (it.fate === fate ? `**${place(view.board, it.region)}**` : [])));
  const [taken, repulsed, lost] = [names("taken"), names("repulsed"), names("lost")];
  const setbacks = [repulsed && `failed to take ${repulsed}`, lost && `lost ${lost}`].filter(Boolean).join(", and ");
  const deeds = [taken && `took ${taken}`, setbacks].filter(Boolean).join(", but ");
  const land = deeds ? `${view.rules.teams ? "Your side" : "You"} ${deeds}.` : "You took no land, and lost none.";
  if (eventsOf(after, "eliminated").some(({ colour }) => colour === view.seat)) return `${land} That put you out.`;
  if (!after.ending || after.ending.by === "points") return land;
  return `${land} The match was ${after.ending.winners.includes(view.seat) ? "won" : "lost"} in this turn.`;
}

function oddsLine(moment: Moment): string {
  const { kind, view, stakes } = moment;
  const chanceOf = ({ region, fate, chance }: Stake): string =>
    `${percent(chance)} to ${fate === "lost" ? "hold" : "take"} ${place(view.board, region)}`;
  const isGain = kind === "good" || kind === "lucky";
  const shown = stakes
    .filter(({ fate }) => (isGain ? fate === "taken" : kind === "outmatched" ? fate === "lost" : fate !== "taken"))
    .sort((a, b) => (kind === "outmatched" ? a.chance - b.chance : b.chance - a.chance));
  const [first] = shown;
  const odds =
    kind === "unlucky" && first
      ? `${chanceOf(first)}, but ${upset(moment, first)}`
      : listed(shown.slice(0, MOST_REASONS).map(chanceOf));
  return `From what you could see, it was ${odds}. I found no clearly better orders.`;
}

/** Only where the two sheets differ. */
function advice(given: readonly Deed[], best: readonly Deed[]): string {
  const [dropped, added] = [without(given, best), without(best, given)];
  if (dropped.length === 0) return `${given.length > 0 ? "also " : ""}${told(added, "order")}.`;
  const rest = dropped.length < given.length ? " Keep your other orders." : "";
  return `${added.length > 0 ? `instead, ${told(added, "order")}` : "leave that undone"}.${rest}`;
}

/** What would have been better, which comes from the turn's view alone. */
function adviceLines({ view, judgement, reasons, prices }: Omit<Moment, "after" | "stakes">): string[] {
  const why = reasons.slice(0, MOST_REASONS).map((reason) => reasonLine(view, reason));
  const forgone = prices.map(
    ({ type, region }) => `${type === "keep" ? "holding" : "taking"} ${place(view.board, region)}`,
  );
  const price = forgone.length > 0 ? [`The price is less chance of ${listed(forgone)}.`] : [];
  return [
    `**Better:** ${advice(deedsOf(view, judgement.given.orders), deedsOf(view, judgement.best.orders))}`,
    `**Why:** ${[...why, ...price].join(" ")}`,
  ];
}

function momentLines(moment: Moment, idle: number): string[] {
  const { kind, view, judgement } = moment;
  const given = deedsOf(view, judgement.given.orders);
  const telling =
    kind === "mistake"
      ? without(given, deedsOf(view, judgement.best.orders))
      : given.filter(({ verb }) => verb === "attack" || verb === "support");
  const none =
    view.draft.length > 0
      ? "No order of yours moved or built anything."
      : `You gave no orders${idle > 1 ? `, in this turn and ${idle - 1} more` : ""}.`;
  const did = given.length > 0 ? `You ${told(telling.length > 0 ? telling : given, "past")}.` : none;
  return [`${did} ${outcomeLine(moment)}`, ...(kind === "mistake" ? adviceLines(moment) : [oddsLine(moment)])];
}

function headingOf({ kind, view, stakes }: Moment, isDecisive: boolean): string {
  const [mark, verdict] = VERDICTS[kind];
  const hasWorked = kind === "mistake" && stakes.length > 0 && stakes.every(({ fate }) => fate === "taken");
  const words = hasWorked ? `it worked, but ${verdict}` : verdict;
  return isDecisive ? `👑 Turn ${view.turn}, the turning point: ${words}` : `${mark} Turn ${view.turn}: ${words}`;
}

export function reviewWords({ moments, decisive, idle }: Findings): {
  turns: (Section & { turn: number })[];
  method: string;
} {
  const advised = moments.filter(({ kind }) => kind === "mistake");
  const pacts = advised.every(({ dealingsKnown }) => dealingsKnown)
    ? " My advice keeps any pacts that you had."
    : " Your pacts were not recorded, so I advise no attack on anyone whom you left alone.";
  const firstIdle = moments.find(({ view }) => view.draft.length === 0);
  return {
    turns: moments.map((moment) => {
      const { turn, rules } = moment.view;
      const isDecisive = turn === decisive;
      const lines = momentLines(moment, moment === firstIdle ? idle : 1);
      const lead = isDecisive
        ? [`After this turn, ${rules.teams ? "your team" : "you"} always had the most land.`]
        : [];
      return { turn, heading: headingOf(moment, isDecisive), lines: [...lead, ...lines] };
    }),
    method: `${METHOD}${advised.length > 0 ? pacts : ""}`,
  };
}
