import { makeGoods } from "../../games/territory/orders/order-text.ts";
import { teammatesOf } from "../../games/territory/teams.ts";
import { previewOf } from "../../games/territory/views/preview.ts";
import { counted, listed } from "../text/phrases.ts";
import { progress } from "./lesson/guidance.ts";
import { breachLines } from "./orders/breaches.ts";
import { side, type TerritorySnapshot } from "./words.ts";

export function advice(snapshot: TerritorySnapshot): string[] {
  const { match, view, ready } = snapshot;
  const guidance = progress(snapshot);
  if (guidance) return [guidance];
  const offers = view.offers
    .filter(({ status }) => status === "open")
    .map(({ from, to, give, get }) =>
      to === view.seat
        ? `🤝 ${side(from)} offers you ${makeGoods(give)} for ${makeGoods(get)}. Accept or decline before the turn ends.`
        : `🤝 ${side(to)} has not answered your offer yet.`,
    );
  const mates = teammatesOf(view.rules, view.seat).map(side);
  const team =
    mates.length > 0 ? [`👥 You win or lose with ${listed(mates)}. **Orders** shows the marches that they plan.`] : [];
  const isCampaign = view.rules.set === "campaign";
  const breaches =
    isCampaign && breachLines(view, previewOf(view)).length > 0
      ? ["🗡️ As it stands, your sheet may break a pact. **Orders** says how."]
      : [];
  if (view.draft.length > 0) {
    return [
      `You have ${counted(view.draft.length, "order")}. **Orders** shows and changes your sheet.`,
      ...breaches,
      ...offers,
      ...team,
    ];
  }
  const verbs = isCampaign
    ? "**Attack** sends troops against a neighbour, and **Deploy** turns iron into troops, who can march from next turn. **Build** develops or fortifies, and **Support** lends troops to another's battle."
    : "**Deploy** turns iron into troops, and **Attack** sends troops against a neighbour.";
  const first = match.terms.suggest === false ? verbs : `${verbs} Unsure? Press **Orders**, then **Suggest**.`;
  return [
    ready
      ? "You gave no orders, so your troops stay where they are."
      : `You have no orders yet. ${first} \`/learn\` teaches the game.`,
    ...breaches,
    ...offers,
    ...team,
  ];
}
