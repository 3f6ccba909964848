import type { Betrayal } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { Enclosure, ProposalTerms } from "../../../games/territory/diplomacy/enclosure.ts";
import type { Board } from "../../../games/territory/map/board.ts";
import { makeGoods, makeOrder } from "../../../games/territory/orders/order-text.ts";
import { type Colour, DEFENCE_TENTHS, type Rules } from "../../../games/territory/rules.ts";
import type { TurnEvent } from "../../../games/territory/turn/events.ts";
import type { Ending } from "../../../games/territory/views/view.ts";
import { counted, teamsOf } from "../facts.ts";
import type { Happening, Phrase } from "./story.ts";

type Piece = Phrase[number];

const say = (words: TemplateStringsArray, ...pieces: (Piece | number | Phrase)[]): Phrase =>
  words.flatMap((word, index) => {
    const piece = pieces[index] ?? [];
    return [word || [], typeof piece === "number" ? `${piece}` : piece].flat();
  });

const side = (owner: Colour | null, neutrals = "the neutrals"): Piece => (owner ? { side: owner } : neutrals);
const place = (board: Board, region: number): Piece => ({ place: board[region]?.name ?? "nowhere" });
const note = (headline: Phrase): Happening => ({ kind: "note", headline });

const contest = (where: Piece, from: Colour | null, to: Colour | null): Happening =>
  from === to
    ? { kind: "held", headline: say`${side(to, "The neutrals")} held ${where}` }
    : { kind: "taken", headline: say`${side(to, "The neutrals")} took ${where} from ${side(from)}` };

function battle(board: Board, { region, winner, sides }: Extract<TurnEvent, { type: "battle" }>): Happening {
  const terrain = board[region]?.terrain ?? "plains";
  const ground = terrain === "plains" ? "" : `, ${terrain} ×${DEFENCE_TENTHS[terrain] / 10}`;
  const details = sides.map(
    ({ owner, troops, roll, lost }, index) =>
      say`${side(owner, "Neutrals")}: ${counted(troops, "troop")}${index === 0 ? ground : ""}, luck ${roll}%, lost\u00a0${lost}`,
  );
  return { ...contest(place(board, region), sides[0]?.owner ?? null, winner), details };
}

const joining = (board: Board, { colour, host, region, troops }: Extract<TurnEvent, { type: "joined" }>): Happening =>
  note(say`${side(colour)} joined ${side(host)} at ${place(board, region)} with ${counted(troops, "troop")}`);

/** What befell one side, such as a trade, does not say whose it is, so `whose` does. */
function aside(board: Board, event: TurnEvent, whose: Piece): Phrase | undefined {
  const total = (losses: { troops: number }[]): string =>
    counted(
      losses.reduce((sum, { troops }) => sum + troops, 0),
      "troop",
    );
  switch (event.type) {
    case "refused":
      return say`${whose} could not ${makeOrder(event.order, board)}. ${event.reason.replace(/\.$/, "")}`;
    case "cut":
      return say`${whose} had only ${event.troops} to ${makeOrder(event.order, board)}`;
    case "traded":
      return say`${whose} gave ${side(event.trade.partner)} ${makeGoods(event.trade.give)} for ${makeGoods(event.trade.get)}`;
    case "trade-failed":
      return say`${side(event.trade.partner)} did not match the trade that ${whose} offered`;
    case "retreat":
      return event.to === null
        ? say`${whose} lost ${counted(event.troops, "survivor")} of ${place(board, event.from)}, with nowhere to retreat`
        : say`${whose} fell back from ${place(board, event.from)} to ${place(board, event.to)} with\u00a0${event.troops}`;
    case "attrition":
      return say`${whose} lost ${total(event.losses)} to hunger`;
    case "desertion":
      return say`${whose} lost ${total(event.losses)} to desertion`;
    default:
      return undefined;
  }
}

export const asides = (board: Board, events: readonly TurnEvent[], colour: Colour): Phrase[] =>
  events.map((event) => aside(board, event, side(colour))).filter((phrase) => phrase !== undefined);

/** A battle is told in full to those who know of it, and by its flags to the rest. */
export function clashes(board: Board, events: readonly TurnEvent[]): Happening[] {
  const known = new Set(events.flatMap((event) => (event.type === "battle" ? event.region : [])));
  return events.flatMap((event): Happening | [] => {
    if (event.type === "battle") return battle(board, event);
    if (event.type === "joined") return joining(board, event);
    if (event.type === "eliminated") return note(say`${side(event.colour)} is out`);
    if (event.type !== "contested" || known.has(event.region)) return [];
    return contest(place(board, event.region), event.from, event.to);
  });
}

export const unseenBattles = (count: number): Happening => note([`${counted(count, "battle")} in the fog`]);

export const betrayal = (board: Board, { by, victim, region }: Betrayal): Happening => ({
  kind: "betrayal",
  headline: say`${side(by)} broke its peace with ${side(victim)} at ${place(board, region)}`,
});

export const denunciation = ({ by, victim }: Betrayal): Happening =>
  note(say`${side(victim)} denounced ${side(by)} for breaking their peace`);

function terms(proposal: ProposalTerms): Phrase {
  if (proposal.type === "peace") return say`peace for ${counted(proposal.turns, "turn")}`;
  if (proposal.type === "attack") return say`a joint attack on ${side(proposal.target)}`;
  return say`a tribute of ${makeGoods({ gold: proposal.gold, iron: proposal.iron, food: 0 })}`;
}

export function enclosed(enclosure: Enclosure): Phrase {
  if (enclosure.type !== "accept" && enclosure.type !== "decline") {
    return say`${enclosure.type === "demand" ? "Demands" : "Proposes"} ${terms(enclosure)}`;
  }
  const what = enclosure.terms ? terms(enclosure.terms) : "a proposal";
  return say`${enclosure.type === "accept" ? "Accepts" : "Declines"} ${what}`;
}

const ways = ({ teams }: Rules): Record<Exclude<Ending["by"], "agreement">, string> => ({
  domination: "by domination",
  "last-standing": `as the last ${teams ? "team" : "one"} standing`,
  points: "on points",
});

const listed = (phrases: readonly Phrase[]): Phrase =>
  phrases.flatMap((phrase, index) =>
    index === 0 ? phrase : [index === phrases.length - 1 ? " and " : ", ", ...phrase],
  );

export function verdict({ by, winners }: Ending, rules: Rules): Phrase {
  if (by === "agreement") return ["Drawn by agreement"];
  const sides = (colours: readonly Colour[]): Phrase[] => colours.map((colour) => [side(colour)]);
  const teams = teamsOf(rules)
    .filter(({ members }) => members.some((colour) => winners.includes(colour)))
    .map(({ name, members }) => say`${name} (${listed(sides(members))})`);
  const who = rules.teams ? teams : sides(winners);
  const verb = who.length > 1 ? "share the win" : rules.teams ? "win" : "wins";
  return say`${listed(who)} ${verb} ${ways(rules)[by]}`;
}
