import { makeOrder } from "../../../src/games/territory/orders/order-text.ts";

const MARKED = /^(✅|⚠️|🤝|⏳) `([^`]+)`(.*)$/gmu;

/** What became of each of a seat's orders when the turn ended. One that fell short has the `troops` that it came to. */
function fatesOf({ game }, { match, effects }, seat) {
  const { board, events } = game.view(match.state, seat);
  const given = effects.find(({ entry }) => entry?.type === "turn").entry.orders[seat];
  const fates = given.map((text) => ({ text, ran: true }));
  for (const { type, order, trade, troops = 0 } of events) {
    if (!["refused", "cut", "trade-failed"].includes(type)) continue;
    const own = fates.findLast(({ text, ran }) => ran && text === makeOrder(order ?? trade, board));
    Object.assign(own, { ran: false, troops });
  }
  return fates;
}

/** The troops that a line expects and, if it gives that too, the fewest that it warns of. */
function amountsIn(remark) {
  const [expected, least = expected] = [/\*\*(\d+|skipped|it runs)/, /but (\d+|skipped)/].map((words) => {
    const [, said] = words.exec(remark) ?? [];
    return said && ({ skipped: 0, "it runs": 1 }[said] ?? Number(said));
  });
  return { expected, least };
}

/**
 * An order with a ✅ runs in full, one with a ⚠️ does not, and one that gives a number of troops comes to that. A trade
 * happens only if it reads "accepted", and then does unless the partner's own sheet shows that they have backed out.
 * An unanswered offer also happens if the partner's sheet, which is secret, already held its match and says so to them.
 */
export const ticks =
  ({ world, fault, meet }) =>
  ({ isOn, seats, next }) => {
    if (!isOn || world.game.id !== "territory" || next.ends === undefined) return;
    for (const [name, { orders }] of Object.entries(seats)) {
      const lines = [...orders.matchAll(MARKED)];
      if (lines.length === 0) continue;
      const seat = world.seatOf(name);
      const fates = fatesOf(world, next, seat);
      const isAccepted = (remark) => remark.startsWith(" · accepted");
      const isLetDown = lines.some(([, , , remark], index) => isAccepted(remark) && !fates[index]?.ran);

      function tradeHolds(text, remark, { ran }) {
        const partner = Object.keys(seats).find((other) => world.seatOf(other) === text.split(" ")[1]);
        const isAgreed = new RegExp(`^🤝 \`trade ${seat} .* · accepted`, "mu").test(seats[partner]?.orders);
        if (ran) return isAccepted(remark) || (isAgreed && remark.startsWith(" · not answered yet"));
        if (!isAccepted(remark)) return true;
        meet("a partner backed out");
        return !isAgreed;
      }

      function orderHolds(mark, remark, { ran, troops }) {
        const { expected, least } = amountsIn(remark);
        if (expected === undefined) return ran === (mark === "✅");
        const hopes = remark.includes("if your offer is accepted");
        if (hopes && !orders.includes("not answered yet")) return false;
        // A partner who backs out also leaves what they would have been given.
        if (isLetDown) return ran || troops >= least;
        return ran ? mark === "⏳" && expected > 0 && !remark.includes(", and ") : troops === expected;
      }

      for (const [index, [line, mark, text, remark]] of lines.entries()) {
        const fate = fates[index]?.text === text && fates[index];
        const outcome = fate ? (fate.ran ? "ran" : "fell short") : "was not given";
        meet(`${mark} that ${outcome}`);
        if (!fate || !(mark === "🤝" ? tradeHolds(text, remark, fate) : orderHolds(mark, remark, fate)))
          fault(mark === "🤝" ? "trade's state" : "order's mark", `${name} reads “${line}”, and it ${outcome}`);
      }
    }
  };

const isReminded = ({ effects }, name) =>
  effects.some(({ envelope }) => envelope?.to.id === name && envelope.post.type === "reminder");

const ORDERING = ["order", "remove", "offer", "answer", "ready", "unready", "ballot"];

/** Nobody is told of another's orders as their own, a slip counts for nothing, and the channel sees no order. */
export function credit({ fault, meet }) {
  const played = new Set();
  const withoutClock = (status) =>
    status
      .slice(status.indexOf("\n**Territory**"))
      .replace(/^(🧳|🪑|📅).*/gmu, "")
      .replace(/\n+/g, "\n");
  return ({ step, sent, isOn, turn, status, next }, before) => {
    if (ORDERING.includes(step.kind)) played.add(`${step.by} ${before.turn}`);
    for (const { to, text, kind } of sent) {
      // A newcomer who is told of the orders on their sheet makes them their own by leaving them.
      if (text.includes("from before you took the seat, which will run")) played.add(`${to} ${turn}`);
      const last = isOn ? turn - 1 : turn;
      if (kind !== "turn" || played.has(`${to} ${last}`) || (!isOn && step.kind !== "clock")) continue;
      const [claim] = /You (developed|took|gave|had voted to) .*/.exec(text) ?? [];
      if (claim) fault("whose orders", `${to} gave no order in turn ${last}, and reads “${claim}”`);
      if (/caretaker (developed|had voted|voted)/.test(text)) meet("a caretaker's act told");
    }
    if (!isOn || turn !== before.turn) return;
    if (step.kind === "order" && withoutClock(status) !== withoutClock(before.status))
      fault("secret order", `/match status changed with ${step.by}'s order`);
    if (step.kind !== "typo" || !isReminded(before.next, step.by)) return;
    meet("a typo before a reminder");
    if (!isReminded(next, step.by)) fault("typo counted", `${step.by} saved nothing, and gets no reminder`);
  };
}
