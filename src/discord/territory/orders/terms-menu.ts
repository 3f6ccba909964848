import { type Enclosure, JOINT_ATTACK_TURNS } from "../../../games/territory/diplomacy/enclosure.ts";
import { MAX_PEACE_TURNS } from "../../../games/territory/limits.ts";
import { makeGoods } from "../../../games/territory/orders/order-text.ts";
import { at } from "../../../games/territory/position.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import { presentAt } from "../../../match/seats/occupants.ts";
import { button, makeAddress, makeControlId } from "../../controls.ts";
import type { Message } from "../../message.ts";
import { type Menu, menuMessage } from "../../messages/menu.ts";
import { counted } from "../../text/phrases.ts";
import { holderText } from "../camps.ts";
import { draftPicture } from "../picture.ts";
import { everyRegion, side, type TerritorySnapshot, tint } from "../words.ts";
import { type Step, turnsLeft } from "./proposal-step.ts";
import { regionChoices } from "./region-choices.ts";
import { supportRequest } from "./support-request.ts";

export type Kind = Exclude<Enclosure["type"], "accept" | "decline">;

const PEACE_TURNS = [2, 3, 4, 6, 8, 10];
const DEMANDS = [
  ...[1, 2, 3, 5].map((gold) => ({ gold, iron: 0 })),
  ...[1, 2, 3, 5].map((iron) => ({ gold: 0, iron })),
];

export const thirdParties = ({ view }: TerritorySnapshot, to: Colour): Colour[] =>
  view.standings.flatMap(({ colour, regions }) =>
    regions > 0 && ![to, view.seat].some((end) => areAllied(view.rules, end, colour)) ? colour : [],
  );

function peaceLengths(left: number): { label: string; turns: number }[] {
  const shorter = PEACE_TURNS.filter((turns) => turns < left).map((turns) => ({
    label: counted(turns, "turn"),
    turns,
  }));
  return left > 0 && left <= MAX_PEACE_TURNS ? [...shorter, { label: "To the end", turns: left }] : shorter;
}

function keepOut({ snapshot, to, chosen: [region], after, send }: Step): Menu {
  const { view } = snapshot;
  if (region === undefined) {
    const choices = everyRegion(view).map((id) => {
      const owner = view.regions[id]?.owner;
      return { region: id, note: owner ? holderText(view, owner) : undefined, value: `${to}|keep-out|${id}` };
    });
    return {
      question: `Which region will you and ${side(to)} keep out of?`,
      lines: ["Neither of you may attack it. Whoever holds it may stay, and reinforce it."],
      ...regionChoices(snapshot, "terms", choices),
    };
  }
  const { name } = at(view.board, region);
  return {
    question: `Keep out of ${name} for how long?`,
    lines: [`It begins when ${side(to)}'s acceptance reaches you. From then on, an attack on it is a betrayal.`],
    buttons: peaceLengths(turnsLeft(snapshot)).map(({ label, turns }) => send(label, name, turns)),
    back: after(),
  };
}

function attack({ snapshot, to, send }: Step): Menu {
  const span = turnsLeft(snapshot) > JOINT_ATTACK_TURNS ? `for ${JOINT_ATTACK_TURNS} turns` : "to the end of the match";
  const or = snapshot.view.rules.set === "campaign" ? ", or ask for support" : "";
  return {
    question: `Ask ${side(to)} to join you against whom?`,
    lines: [`It stands ${span}. Your armies do not fight as one, so go for different regions${or}.`],
    buttons: thirdParties(snapshot, to).map((target) => send(side(target), target)),
  };
}

const MENUS: Record<string, (step: Step) => Menu> = {
  peace: ({ snapshot, to, send }) => ({
    question: `Peace with ${side(to)} for how long?`,
    lines: ["It begins when their acceptance reaches you. From then on, an attack on them is a betrayal."],
    buttons: peaceLengths(turnsLeft(snapshot)).map(({ label, turns }) => send(label, turns)),
  }),
  attack,
  demand: ({ to, send }) => ({
    question: `Demand what of ${side(to)}?`,
    lines: ["If they give in, it comes as a trade for you to accept."],
    buttons: DEMANDS.map(({ gold, iron }) => send(makeGoods({ gold, iron, food: 0 }), gold, iron)),
  }),
  "keep-out": keepOut,
  support: supportRequest,
  "open-maps": ({ to, send }) => ({
    question: `Open your maps to ${side(to)}?`,
    lines: [
      "You would each see the other's exact troops, and all that their land sees, but not their orders.",
      "It begins when their acceptance reaches you, and lasts until either of you closes them or betrays the other.",
    ],
    buttons: [send("Propose open maps")],
  }),
  "close-maps": ({ to, send }) => ({
    question: `Close your maps to ${side(to)}?`,
    lines: ["You both lose the other's sight when this turn ends. They will be told, and it is no betrayal."],
    buttons: [send("Close them")],
  }),
};

export function termsMenu(snapshot: TerritorySnapshot, to: Colour, kind: string, chosen: number[] = []): Message {
  const { match } = snapshot;
  const menu = MENUS[kind]?.({
    snapshot,
    to,
    chosen,
    after: (...choices) => makeControlId("terms", match, to, kind, ...choices),
    send: (label, ...terms) =>
      button(label, makeControlId("propose", match, makeAddress(presentAt(match, to)), kind, ...terms), "primary"),
  });
  return menuMessage(snapshot, tint(snapshot.view.seat), {
    back: makeControlId("address", match, to),
    ...(menu ?? { question: "That is no proposal." }),
    picture: draftPicture(snapshot),
  });
}

/** The terms in a button of that menu, for the rules to check. */
export function termsIn([type, first, second, third]: readonly string[]): unknown {
  switch (type) {
    case "attack":
      return { type, target: first };
    case "peace":
      return { type, turns: Number(first) };
    case "demand":
      return { type, gold: Number(first), iron: Number(second) };
    case "keep-out":
      return { type, region: first, turns: Number(second) };
    case "support":
      return { type, region: first, turn: Number(second), troops: Number(third) };
    default:
      return { type };
  }
}
