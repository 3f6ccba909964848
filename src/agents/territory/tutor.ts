import type { Enclosure } from "../../games/territory/diplomacy/enclosure.ts";
import { understand } from "../../games/territory/letters/understand.ts";
import { MAX_PEACE_TURNS } from "../../games/territory/limits.ts";
import { makeGoods } from "../../games/territory/orders/order-text.ts";
import { type Colour, colourSchema } from "../../games/territory/rules.ts";
import type { TerritoryTypes } from "../../games/territory/types.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import type { Agent, Situation } from "../agent.ts";
import { meansOf } from "./means.ts";
import { settleOffers } from "./offers.ts";

interface Reply {
  text: string;
  enclosure?: Enclosure;
}

/** Words bind nobody, so it answers them as a real rival does: with a proposal of its own. */
function answerWords(view: SeatView, from: Colour, text: string): Reply {
  const { readings } = understand(text, { from, to: view.seat, regions: view.board.map(({ name }) => name) });
  const peace = readings.find((reading) => reading.type === "peace");
  if (peace && view.pacts?.some(({ terms }) => terms.type === "peace")) return { text: "We are at peace already." };
  if (peace) {
    const left = Math.min(MAX_PEACE_TURNS, view.rules.lastTurn - view.turn + 1);
    return {
      text: "I read that as an offer of peace. Words alone make no pact, so here is my proposal: press Accept.",
      enclosure: { type: "peace", turns: Math.min(peace.turns || left, left) },
    };
  }
  if (readings.some(({ type }) => type === "trade" || type === "demand"))
    return { text: "A letter moves no goods. Press Trade to make me an offer." };
  if (readings.some(({ type }) => type === "accept") && view.proposals?.some(({ to }) => to === from))
    return { text: "Words alone make no pact. Press Accept on my proposal." };
  return { text: "I am only a tutor, and deal in peace and trades. Write “peace?”, or press Trade." };
}

function answer(view: SeatView, letter: Situation<TerritoryTypes>["letters"][number]): Reply | undefined {
  const from = colourSchema.parse(letter.from);
  if (!letter.enclosure) return answerWords(view, from, letter.text);
  const open = view.proposals?.find(({ from: by, id }) => by === from && id === letter.enclosure?.id);
  if (!open || ["accept", "decline"].includes(letter.enclosure.type)) return undefined;
  return open.terms.type === "demand"
    ? { text: "I pay no tribute, but I would make peace.", enclosure: { type: "decline", id: open.id } }
    : { text: "Agreed. I keep my word, though not every rival will.", enclosure: { type: "accept", id: open.id } };
}

/** The rival of the lesson. It never marches, takes any peace, and accepts any trade that it can pay for. */
export const tutorPlayer: Agent<TerritoryTypes> = {
  name: "tutor",
  decide({ view, letters }) {
    const { purse } = meansOf(view);
    const stock = makeGoods(purse);
    const { kept, answers } = settleOffers(view, purse, () => true);
    const excuses = answers.flatMap((it) =>
      it.type === "answer" && !it.accept ? { to: it.from, text: `I can spare only ${stock}. Ask for less.` } : [],
    );
    const replies = letters.flatMap((letter) => {
      const reply = answer(view, letter);
      return reply ? { to: letter.from, ...reply } : [];
    });
    return { actions: [{ type: "set", orders: kept }, ...answers], letters: [...replies, ...excuses] };
  },
};
