import { MAX_OFFERS } from "../../../../games/territory/limits.ts";
import type { Trade } from "../../../../games/territory/orders/order.ts";
import { isNothing, sameTerms } from "../../../../games/territory/orders/trade.ts";
import { type Goods, RESOURCES } from "../../../../games/territory/rules.ts";
import { covers } from "../../means.ts";
import { MOST_TRADED, type Terms } from "../../prices.ts";
import { nearestTerms } from "../../trading.ts";
import { agreesTo, teammateOf } from "../counsel.ts";
import type { Rival } from "../outlook.ts";
import { type Desk, promise } from "../post.ts";
import { goodsText } from "../words/phrases.ts";
import { refusalOf } from "../words/refusals.ts";
import { type Answer, type ReadingOf, refused } from "./answer.ts";
import { noteStoodUp, wasStoodUp } from "./stood-up.ts";

const BY_BUTTON = "press Trade on your sheet and make the offer yourself";

const whole = ({ gold = 0, iron = 0, food = 0 }: Partial<Goods>): Goods => ({ gold, iron, food });

/** Why there is no room for another trade between the two this turn. Both know of their own offers. */
function obstacleTo({ court, post, trading }: Desk, { colour }: Rival): string | undefined {
  const between = court.view.offers.filter(({ from, to }) => from === colour || to === colour);
  const isAccepting = trading.answers.some((it) => it.type === "answer" && it.from === colour && it.accept);
  if (isAccepting || between.some(({ status }) => status === "accepted"))
    return "we can trade only once a turn, and we have done so";
  if (post.trades.some(({ partner }) => partner === colour))
    return "I have just made you an offer, so answer that first";
  const isSpent = between.filter(({ to }) => to === colour).length >= MAX_OFFERS;
  return isSpent ? "I have made you all the offers that I can this turn" : undefined;
}

/** An offer comes at once and lapses with the turn, even where the letter that speaks of it is a turn behind. */
const whereToFind = ({ court }: Desk): string =>
  court.delayed ? `my offer went to you in turn ${court.view.turn}, for that turn only` : "accept my offer to seal it";

export function answerDemand(desk: Desk, from: Rival, reading: ReadingOf<"demand">): Answer {
  const { court, trader } = desk;
  const give = whole(reading);
  const isTeammate = teammateOf(court, from.colour) !== undefined;
  if (isNothing(give)) return { asked: "a payment", fact: "but how much gold or iron do you mean?" };
  const asked = `a payment of ${goodsText(give)}`;
  const obstacle = obstacleTo(desk, from);
  if (obstacle) return refused(asked, obstacle);
  const { purse } = trader.means;
  // A demand by button cannot be for food, so it is weighed as so much gold.
  const terms = { type: "demand", gold: give.gold + give.food, iron: give.iron } as const;
  const mayPay = court.forbidden !== "trade" && covers(purse, give);
  if (!mayPay || !agreesTo(court, from, terms, { ...purse, gold: purse.gold + give.food })) {
    const { mood, why } = refusalOf(court, from, terms);
    return refused(asked, why, mood);
  }
  promise(desk, { type: "trade", partner: from.colour, give, get: whole({}) });
  return { asked, fact: `and I will pay; ${whereToFind(desk)}`, ...(!isTeammate && { mood: "pay" }) };
}

function askedIn({ give, get }: Terms): string {
  if (isNothing(give)) return isNothing(get) ? "a trade" : `a sale of your ${goodsText(get)}`;
  return isNothing(get) ? `${goodsText(give)} of mine` : `a trade of your ${goodsText(get)} for my ${goodsText(give)}`;
}

function wordsFor(desk: Desk, wished: Terms, trade: Trade): string {
  if (isNothing(trade.give))
    return "but you name no price, so my offer takes it as a gift; decline that if you meant to sell";
  if (sameTerms(wished, trade)) return `and I agree; ${whereToFind(desk)}`;
  const link = isNothing(wished.get) ? "and" : "but";
  const when = desk.court.delayed ? `in turn ${desk.court.view.turn} I offered` : "I offer";
  return `${link} ${when} my ${goodsText(trade.give)} for your ${goodsText(trade.get)}`;
}

export function answerTrade(desk: Desk, from: Rival, reading: ReadingOf<"trade">): Answer {
  const { court, trader, trading } = desk;
  const { colour: partner } = from;
  const wished = { give: whole(reading.get), get: whole(reading.give) };
  const asked = askedIn(wished);
  const obstacle = obstacleTo(desk, from);
  if (obstacle) return refused(asked, obstacle);
  // It cannot tell whether they have what they promise, and the button can.
  if (RESOURCES.some((resource) => wished.get[resource] > 2 * MOST_TRADED))
    return refused(asked, `for so large a sum you must ${BY_BUTTON}`);
  if (wasStoodUp(court, "trade", partner)) return refused(asked, `nothing came of my last offer, so ${BY_BUTTON}`);

  // New terms take the place of its open offer, whose goods are then free again.
  const old = trading.kept.find((trade) => trade.partner === partner);
  const { purse } = trader.means;
  const release = (sign: number): void => {
    for (const resource of RESOURCES) purse[resource] += sign * (old?.give[resource] ?? 0);
  };
  release(1);
  const terms = court.forbidden === "trade" ? undefined : nearestTerms(trader, trading, partner, wished);
  const stands = old && terms && sameTerms(old, terms);
  if (!terms || stands) release(-1);
  if (stands) return { asked, fact: "and the offer that I have made you stands" };
  if (!terms && isNothing(wished.give) && isNothing(wished.get))
    return { asked, fact: "but how much of what would you give, and for what?" };
  if (!terms)
    return refused(asked, "I find no such bargain that suits me", teammateOf(court, partner) ? undefined : "refuse");

  if (old) trading.kept.splice(trading.kept.indexOf(old), 1);
  const trade: Trade = { type: "trade", partner, ...terms };
  promise(desk, trade);
  if (!isNothing(trade.give)) noteStoodUp(court.memory, "trade", partner, court.view.turn);
  return { asked, fact: wordsFor(desk, wished, trade) };
}
