import type { SeatId } from "../../../games/game.ts";
import { partnerIn } from "../../../games/territory/diplomacy/diplomacy.ts";
import { JOINT_ATTACK_TURNS, type ProposalTerms } from "../../../games/territory/diplomacy/enclosure.ts";
import { MAX_PEACE_TURNS } from "../../../games/territory/limits.ts";
import { makeGoods } from "../../../games/territory/orders/order-text.ts";
import { type Colour, colourSchema } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { presentAt } from "../../../match/seats/occupants.ts";
import { button, makeAddress, makeControlId } from "../../controls.ts";
import type { Message } from "../../message.ts";
import { type Menu, menuMessage } from "../../messages/menu.ts";
import { counted } from "../../text/phrases.ts";
import { isTeammate } from "../camps.ts";
import { pactLine, termsText } from "../pacts.ts";
import { draftPicture } from "../picture.ts";
import { side, type TerritorySnapshot, tint } from "../words.ts";

const PEACE_TURNS = [2, 3, 4, 6, 8, 10];
const DEMANDS = [
  ...[1, 2, 3, 5].map((gold) => ({ gold, iron: 0 })),
  ...[1, 2, 3, 5].map((iron) => ({ gold: 0, iron })),
];

const thirdParties = ({ view }: TerritorySnapshot, to: Colour): Colour[] =>
  view.standings.flatMap(({ colour, regions }) =>
    regions > 0 && ![to, view.seat].some((end) => areAllied(view.rules, end, colour)) ? colour : [],
  );

/** The most turns that a pact proposed now could cover. A letter that waits for the next turn costs one, and so does its answer. */
const turnsLeft = ({ match, view }: TerritorySnapshot): number =>
  view.rules.lastTurn + 1 - view.turn - (match.terms.press === "live" ? 0 : 2);

function peaceLengths(left: number): { label: string; turns: number }[] {
  const shorter = PEACE_TURNS.filter((turns) => turns < left).map((turns) => ({
    label: counted(turns, "turn"),
    turns,
  }));
  return left > 0 && left <= MAX_PEACE_TURNS ? [...shorter, { label: "To the end", turns: left }] : shorter;
}

/** What stands between the seat and one player, and what it can propose to them. */
export function proposalChoices(snapshot: TerritorySnapshot, seat: SeatId): Pick<Menu, "lines" | "buttons"> {
  const { match, view } = snapshot;
  const to = colourSchema.parse(seat);
  if (isTeammate(view, to)) return { lines: [`${side(to)} is your teammate, so you need no pact.`] };
  const isOpen = turnsLeft(snapshot) > 0;
  const choice = (label: string, kind: ProposalTerms["type"]) => button(label, makeControlId("terms", match, to, kind));
  return {
    lines: [
      ...(view.pacts ?? []).filter((pact) => partnerIn(pact, view.seat) === to).map((pact) => pactLine(view, pact)),
      ...(view.proposals ?? []).flatMap((open) =>
        open.to === to ? `⏳ Not answered yet: ${termsText(open.terms)}.` : [],
      ),
      isOpen
        ? "A proposal is secret, and binds nobody."
        : "It is too late for a pact: no answer would reach you before the end.",
    ],
    buttons: !isOpen
      ? []
      : [
          choice("🕊️ Propose peace", "peace"),
          ...(thirdParties(snapshot, to).length > 0 ? [choice("⚔️ Joint attack", "attack")] : []),
          choice("💰 Demand", "demand"),
        ],
  };
}

/** The last tap, which sends. */
export function termsMenu(snapshot: TerritorySnapshot, to: Colour, kind: string): Message {
  const { match } = snapshot;
  const left = turnsLeft(snapshot);
  const send = (label: string, ...terms: (string | number)[]) =>
    button(label, makeControlId("propose", match, makeAddress(presentAt(match, to)), kind, ...terms), "primary");
  const menus: Record<string, Menu> = {
    peace: {
      question: `Peace with ${side(to)} for how long?`,
      lines: ["It begins when their acceptance reaches you. From then on, an attack on them is a betrayal."],
      buttons: peaceLengths(left).map(({ label, turns }) => send(label, turns)),
    },
    attack: {
      question: `Ask ${side(to)} to join you against whom?`,
      lines: [
        `It stands ${left > JOINT_ATTACK_TURNS ? `for ${JOINT_ATTACK_TURNS} turns` : "to the end of the match"}. Your armies do not fight as one, so go for different regions.`,
      ],
      buttons: thirdParties(snapshot, to).map((target) => send(side(target), target)),
    },
    demand: {
      question: `Demand what of ${side(to)}?`,
      lines: ["If they give in, it comes as a trade for you to accept."],
      buttons: DEMANDS.map(({ gold, iron }) => send(makeGoods({ gold, iron, food: 0 }), gold, iron)),
    },
  };
  const menu = menus[kind] ?? { question: "That is no proposal." };
  return menuMessage(snapshot, tint(snapshot.view.seat), {
    ...menu,
    back: makeControlId("address", match, to),
    picture: draftPicture(snapshot),
  });
}

/** The terms in a button of that menu, for the rules to check. */
export const termsIn = ([type, first, second]: readonly string[]): unknown =>
  type === "attack"
    ? { type, target: first }
    : type === "peace"
      ? { type, turns: Number(first) }
      : { type, gold: Number(first), iron: Number(second) };
