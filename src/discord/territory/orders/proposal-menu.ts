import type { SeatId } from "../../../games/game.ts";
import { partnerIn } from "../../../games/territory/diplomacy/diplomacy.ts";
import { JOINT_ATTACK_TURNS, type ProposalTerms } from "../../../games/territory/diplomacy/enclosure.ts";
import { makeGoods } from "../../../games/territory/orders/order-text.ts";
import { type Colour, colourSchema } from "../../../games/territory/rules.ts";
import { presentAt } from "../../../match/seats/occupants.ts";
import { button, makeAddress, makeControlId } from "../../controls.ts";
import type { Message } from "../../message.ts";
import { type Menu, menuMessage } from "../../messages/menu.ts";
import { counted } from "../../text/phrases.ts";
import { pactLine, termsText } from "../pacts.ts";
import { draftPicture } from "../picture.ts";
import { side, type TerritorySnapshot, tint } from "../words.ts";

const PEACE_TURNS = [2, 3, 4, 6, 8, 10];
const DEMANDS = [
  ...[1, 2, 3, 5].map((gold) => ({ gold, iron: 0 })),
  ...[1, 2, 3, 5].map((iron) => ({ gold: 0, iron })),
];

const thirdParties = ({ view }: TerritorySnapshot, to: Colour): Colour[] =>
  view.standings.flatMap(({ colour, regions }) => (regions > 0 && colour !== to && colour !== view.seat ? colour : []));

/** What stands between the seat and one player, and what it can propose to them. */
export function proposalChoices(snapshot: TerritorySnapshot, seat: SeatId): Pick<Menu, "lines" | "buttons"> {
  const { match, view } = snapshot;
  const to = colourSchema.parse(seat);
  const choice = (label: string, kind: ProposalTerms["type"]) => button(label, makeControlId("terms", match, to, kind));
  return {
    lines: [
      ...(view.pacts ?? []).filter((pact) => partnerIn(pact, view.seat) === to).map((pact) => pactLine(view, pact)),
      ...(view.proposals ?? []).flatMap((open) =>
        open.to === to ? `⏳ Not answered yet: ${termsText(open.terms)}.` : [],
      ),
      "A proposal is secret, and binds nobody.",
    ],
    buttons: [
      choice("🕊️ Propose peace", "peace"),
      ...(thirdParties(snapshot, to).length > 0 ? [choice("⚔️ Joint attack", "attack")] : []),
      choice("💰 Demand", "demand"),
    ],
  };
}

/** The last tap, which sends. */
export function termsMenu(snapshot: TerritorySnapshot, to: Colour, kind: string): Message {
  const { match } = snapshot;
  const send = (label: string, ...terms: (string | number)[]) =>
    button(label, makeControlId("propose", match, makeAddress(presentAt(match, to)), kind, ...terms), "primary");
  const menus: Record<string, Menu> = {
    peace: {
      question: `Peace with ${side(to)} for how long?`,
      lines: ["It begins when their acceptance reaches you. From then on, an attack on them is a betrayal."],
      buttons: PEACE_TURNS.map((turns) => send(counted(turns, "turn"), turns)),
    },
    attack: {
      question: `Ask ${side(to)} to join you against whom?`,
      lines: [
        `It stands for ${JOINT_ATTACK_TURNS} turns. Your armies do not fight as one, so go for different regions.`,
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
