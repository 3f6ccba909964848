import { z } from "zod";
import { ok, type Result, refuse } from "../../../games/result.ts";
import { grievancesOf } from "../../../games/territory/diplomacy/betrayal.ts";
import { proposalTermsSchema } from "../../../games/territory/diplomacy/enclosure.ts";
import { territory } from "../../../games/territory/game.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { makeGoods } from "../../../games/territory/orders/order-text.ts";
import { isTradeWith } from "../../../games/territory/orders/trade.ts";
import { colourSchema } from "../../../games/territory/rules.ts";
import { isSnapshotOf } from "../../../match/views.ts";
import { MOST_ROWS, makeControlId, parseAddress, rowsOf } from "../../controls.ts";
import { type Answer, type Call, type Control, type Press, reply, say, update } from "../../interactions/command.ts";
import { snapshotToPlay } from "../../interactions/which-match.ts";
import { grievance } from "../breaches.ts";
import { acceptance } from "../orders/acceptance.ts";
import { sheet } from "../orders/sheet.ts";
import { termsIn, termsMenu } from "../orders/terms-menu.ts";
import { answerRows, awaitingVerdict, enclosureButtons, enclosureLine, termsText, traitorButtons } from "../pacts.ts";
import { player, side, type TerritorySnapshot } from "../words.ts";
import { territoryControl } from "./draft.ts";

const CAMPAIGN_ONLY: Record<string, string> = {
  support: "Support belongs",
  "open-maps": "Open maps belong",
  "close-maps": "Open maps belong",
};

const termsSchema = proposalTermsSchema.or(z.object({ type: z.literal("close-maps") }));

const arrival = ({ match }: TerritorySnapshot): string =>
  match.terms.press === "live" ? "" : " It arrives with the next turn.";

export const spending = (answer: Answer, spent: string[]): Answer =>
  answer.ok && answer.kind === "reply" ? { ...answer, spent } : answer;

/** Sends the proposal in a button's id, and gives a line that says so. */
export async function propose(
  { service, person }: Call,
  { match }: TerritorySnapshot,
  { turn, args: [address = "", ...terms] }: Press,
): Promise<Result<{ snapshot: TerritorySnapshot; note: string }>> {
  const { seat, occupant } = parseAddress(address);
  const [to, enclosure] = [colourSchema.parse(seat), termsSchema.parse(termsIn(terms))];
  const played = await service.playIn(territory, match.id, {
    type: "send",
    by: person.id,
    turn,
    to,
    occupant,
    text: "",
    enclosure,
  });
  if (!played.ok) return played;
  const { snapshot } = played.value;
  const note =
    enclosure.type === "close-maps"
      ? `🗺️ Your open maps with ${side(to)} close when this turn ends.`
      : `✉️ Sent to ${side(to)}: ${termsText(enclosure)}.${arrival(snapshot)}`;
  return ok({ snapshot, note });
}

const verdict = territoryControl(async ({ service, person }, { match, view }, { turn, args, values: [chosen] }) => {
  const [from, number, type] = chosen?.split("|") ?? args;
  const [to, id] = [colourSchema.parse(from), Number(number)];
  const mine = { by: person.id, turn };
  const played = await service.playIn(territory, match.id, {
    type: "send",
    ...mine,
    to,
    text: "",
    enclosure: { type, id },
  });
  if (!played.ok) return played;
  const terms = view.proposals?.find((open) => open.from === to && open.id === id)?.terms;
  const what = `${terms ? termsText(terms) : "a proposal"} from ${player(match, to)}`;
  const note = match.terms.press === "live" ? "" : " Your answer arrives with the next turn.";
  if (type !== "accept") return say(`🚫 You declined ${what}.${note}`);
  const done = `✅ You accepted ${what}.${note}`;
  if (terms?.type === "peace" && view.rules.set === "classic") {
    const clashes = view.draft.some((order) => order.type === "move" && view.regions[order.to]?.owner === to);
    const warning = "\n🗡️ Your orders still attack them. Change them with `/orders`, or it is a betrayal.";
    return say(clashes && !note ? done + warning : done);
  }
  if (!terms) return say(done);
  if (terms.type !== "demand") return reply(acceptance(view, played.value.snapshot, { partner: to, terms, done }));

  const give = { gold: terms.gold, iron: terms.iron, food: 0 };
  if (view.draft.some((order) => isTradeWith(order, to))) {
    return say(
      `${done}\nYou already have a trade with them this turn. To pay, add ${makeGoods(give)} to it with \`/trade\`.`,
    );
  }
  const order: Order = { type: "trade", partner: to, give, get: { gold: 0, iron: 0, food: 0 } };
  const paid = await service.playIn(territory, match.id, { type: "act", ...mine, action: { type: "put", order } });
  if (!paid.ok) return say(`${done}\nThe payment is not on your sheet. Pay with \`/trade\`.`);
  const unpaid = paid.value.receipt.added.some(({ problem }) => problem)
    ? ", but you cannot afford it as things stand"
    : "";
  const unlocked = paid.value.snapshot.ready ? "" : " Press **Ready** when you are done.";
  return say(
    `${done}\nThe payment is on your sheet as a trade${unpaid}. Remove it there to go back on your word.${unlocked}`,
  );
});

export const pactControls: Record<string, Control> = {
  terms: territoryControl((_, snapshot, { args, values: [chosen] }) => {
    const [to, kind = "", ...choices] = chosen?.split("|") ?? args;
    const subject = CAMPAIGN_ONLY[kind];
    return subject && snapshot.view.rules.set !== "campaign"
      ? refuse(`${subject} to the campaign rules, and this match is classic.`)
      : update(termsMenu(snapshot, colourSchema.parse(to), kind, choices.map(Number)));
  }),

  propose: territoryControl(async (call, before, press) => {
    const sent = await propose(call, before, press);
    return sent.ok ? update(sheet(sent.value.snapshot, { note: sent.value.note })) : sent;
  }),

  // A proposal outlives the turn of its letter, and its id names it alone, so the rules decide whether it is stale.
  async verdict(call, press) {
    const snapshot = await snapshotToPlay(call, { matchId: press.matchId });
    if (!snapshot.ok) return snapshot;
    const [from = "", id = ""] = press.args;
    const madeFor = { id: press.matchId, turn: press.turn };
    return spending(
      await verdict(call, { ...press, turn: snapshot.value.match.turn }),
      ["accept", "decline"].map((type) => makeControlId("verdict", madeFor, from, id, type)),
    );
  },

  async proposal(call, { matchId, values: [chosen = ""] }) {
    const snapshot = await snapshotToPlay(call, { matchId });
    if (!snapshot.ok) return snapshot;
    const own = isSnapshotOf(territory, snapshot.value) ? snapshot.value : undefined;
    const open = own
      ? awaitingVerdict(own.view).filter(({ from, id }) => [from, `${from}|${id}`].includes(chosen))
      : [];
    const [first, second] = open;
    if (!own || !first) return refuse("That proposal is no longer open.");
    return reply({
      content: [`From ${player(own.match, first.from)}:`, ...open.map(({ terms }) => enclosureLine(terms))].join("\n"),
      rows: second
        ? answerRows(own, MOST_ROWS, open)
        : rowsOf(enclosureButtons(own.match, first.from, { ...first.terms, id: first.id })),
    });
  },

  traitors: territoryControl((_, snapshot) =>
    reply({ content: "Whom do you denounce in the next recap?", rows: rowsOf(traitorButtons(snapshot), 3) }),
  ),

  denounce: territoryControl(async ({ service, person }, { match, view }, { turn, args: [colour] }) => {
    const traitor = colourSchema.parse(colour);
    const played = await service.play(match.id, {
      type: "act",
      by: person.id,
      turn,
      action: { type: "denounce", traitor },
    });
    if (!played.ok) return played;
    const how = grievancesOf(view.seat, view.turn, view.betrayals).find(({ by }) => by === traitor)?.how;
    return spending(say(`📜 The next recap will tell everyone that ${side(traitor)} ${grievance(how)}.`), [
      makeControlId("denounce", match, traitor),
    ]);
  }),
};
