import { connectRedis } from "#dist/src/store/connect.js";
import { keys } from "#dist/src/store/keys.js";
import { compareBy } from "../figures.ts";
import type { Running } from "./bots.ts";
import { giveOrder, ORDERS_A_SECOND, openLoop } from "./load.ts";
import { figure, row, timings, under } from "./report.ts";
import { arrivals, meterCpu, type Rig, withBots } from "./rig.ts";

const ORDERS = 1500;
const TURNS = 100;
const NOTICE_MS = 1000;

/** Deadlines that fall one by one. Gives how long after each Redis said that its turn was stored. */
async function spreadTurns(rig: Rig, count: number, perSecond: number): Promise<number[]> {
  const tables = rig.hall.takeSpare(count);
  const first = Date.now() + NOTICE_MS;
  const deadlineOf = (index: number): number => first + Math.round((index * 1000) / perSecond);
  const notices = tables.map(({ id }) => `__keyspace@0__:${keys.history(id)}`);
  const lateness: number[] = [];
  const listener = await connectRedis(rig.env.REDIS_URL);
  await listener.config("SET", "notify-keyspace-events", "Kl");
  await listener.subscribe(...notices);
  listener.on("message", (notice: string) => lateness.push(Date.now() - deadlineOf(notices.indexOf(notice))));
  await Promise.all(tables.map((table, index) => rig.hall.bringForward(table, deadlineOf(index))));
  await arrivals(rig, tables);
  if (lateness.length !== count) throw new Error(`${lateness.length} of ${count} turns were resolved`);
  await listener.unsubscribe();
  await listener.config("SET", "notify-keyspace-events", "");
  listener.disconnect();
  return lateness;
}

export const deadlines = (rig: Rig): Promise<void> =>
  withBots(rig, { roles: ["all"], pictures: true }, async () =>
    timings("Deadline to resolution", await spreadTurns(rig, TURNS, 4), 250),
  );

/** The bot's and Redis's together, once the compiler has warmed to orders. */
export const orderCost = (rig: Rig): Promise<void> =>
  withBots(rig, { roles: ["all"], pictures: false }, async (bots) => {
    const spent = await meterCpu(rig, bots);
    const isOver = (begun: number): boolean => begun === ORDERS;
    timings("Answer to an order", await openLoop(ORDERS_A_SECOND, isOver, () => giveOrder(rig.hall)), 50);
    const { bot, main, redis } = await spent();
    const [value, ofMain, ofRedis] = [bot + redis, main, redis].map((ms) => ms / ORDERS) as [number, number, number];
    row("CPU of an order", `${figure(value, 1)} ms: ${figure(ofMain, 1)} main thread, ${figure(ofRedis, 1)} Redis`);
    compareBy({ what: "An order", value, unit: "ms of CPU" });
  });

const [WARM_UP_TURNS, PICTURED_TURNS] = [20, 60];

/** The bot's alone, from the deadline until the five messages are out. Each turn is on a board that it has not drawn. */
export const turnCost = (rig: Rig): Promise<void> =>
  withBots(rig, { roles: ["all"], pictures: true }, async (bots) => {
    await spreadTurns(rig, WARM_UP_TURNS, 4);
    const spent = await meterCpu(rig, bots);
    await spreadTurns(rig, PICTURED_TURNS, 4);
    const { bot, main } = await spent();
    row("CPU of a turn", `${figure(bot / PICTURED_TURNS)} ms: ${figure(main / PICTURED_TURNS)} main thread`);
    compareBy({ what: "A turn with five pictures", value: bot / PICTURED_TURNS, unit: "ms of CPU" });
  });

/** Ms of CPU, the bot's and Redis's together. */
export interface Costs {
  order: number;
  turn: number;
}

/** Without pictures, which cost the same in any store and would hide a growth in the rest. */
export const costs = (rig: Rig): Promise<Costs> =>
  withBots(rig, { roles: ["all"], pictures: false }, async (bots) => {
    const costOf = async (count: number, work: () => Promise<unknown>): Promise<number> => {
      const spent = await meterCpu(rig, bots);
      await work();
      const { bot, redis } = await spent();
      return (bot + redis) / count;
    };
    const [bot] = bots as [Running];
    under("Ready after the start", bot.readyMs / 1000, 5, "s", 1);
    const isOver = (begun: number): boolean => begun === ORDERS;
    const order = await costOf(ORDERS, async () =>
      timings("Answer to an order", await openLoop(ORDERS_A_SECOND, isOver, () => giveOrder(rig.hall)), 50),
    );
    return { order, turn: await costOf(TURNS, () => spreadTurns(rig, TURNS, 9)) };
  });

/** Two runs of the same store differ by about this much. */
const NOISE = 1.15;

export function compare(small: Costs, large: Costs): void {
  for (const [what, key] of [
    ["CPU of an order", "order"],
    ["CPU of a turn, delivered", "turn"],
  ] as const) {
    const measured = `${figure(large[key], 1)} ms, and ${figure(small[key], 1)} ms with 1,000`;
    row(what, measured, "no growth beyond 15% of noise", large[key] < small[key] * NOISE);
  }
}
