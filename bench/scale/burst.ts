import { setTimeout as sleep } from "node:timers/promises";
import { compareBy } from "../figures.ts";
import { askForMap, giveOrder, ORDERS_A_SECOND, openLoop, writeLetter } from "./load.ts";
import { figure, percentile, row, timings, under } from "./report.ts";
import { arrivals, CUT_OFF_MS, meterCpu, type Rig, type Setting, withBots } from "./rig.ts";

export interface Burst extends Setting {
  name: string;
  matches: number;
  targetSeconds?: number;
}

/** Time enough to move all the deadlines. */
const NOTICE_MS = 2500;
const MESSAGES_A_TURN = 5;
const LETTERS_A_SECOND = 0.5;
const MAPS_A_SECOND = 0.5;

/** Many matches fall due in the same millisecond, while people in the others give orders, write and look at maps. */
export const burst = (rig: Rig, { name, matches, targetSeconds, ...setting }: Burst): Promise<void> =>
  withBots(rig, setting, async (bots) => {
    const { hall, discord } = rig;
    const tables = hall.takeSpare(matches);
    const due = Date.now() + NOTICE_MS;
    await Promise.all(tables.map((table) => hall.bringForward(table, due)));
    await sleep(due - Date.now());
    const spent = await meterCpu(rig, bots);
    discord.requests.length = 0;
    let over = false;
    const isOver = (): boolean => over;
    const [messages, orders, letters, maps] = await Promise.all([
      arrivals(rig, tables).finally(() => {
        over = true;
      }),
      openLoop(ORDERS_A_SECOND, isOver, () => giveOrder(hall)),
      openLoop(LETTERS_A_SECOND, isOver, () => writeLetter(hall, discord)),
      openLoop(MAPS_A_SECOND, isOver, () => askForMap(hall, setting.pictures)),
    ]);
    const [cpu, elapsed] = [await spent(), Date.now() - due];
    if (messages.some(({ attachments }) => attachments.length !== Number(setting.pictures)))
      throw new Error("A message came with the wrong number of pictures");

    const owed = matches * MESSAGES_A_TURN;
    const seconds = (Math.max(...messages.map(({ timestamp }) => Date.parse(timestamp))) - due) / 1000;
    const isWhole = messages.length === owed;
    row(
      `${figure(owed)} messages delivered`,
      isWhole ? `in ${figure(seconds, 1)} s` : `only ${figure(messages.length)} in ${CUT_OFF_MS / 1000} s`,
      targetSeconds ? `all in ${targetSeconds} s` : undefined,
      isWhole && seconds <= (targetSeconds ?? 0),
    );
    const limited = discord.requests.filter(({ status }) => status === 429).length;
    row("Answers of 429", `${limited}`, "none", limited === 0);
    timings("Answer to an order", orders, 250);
    timings("A live letter's delay", letters);
    timings("Answer to /map", maps);
    const peak = Math.max(...bots.map((bot) => bot.peakMegabytes()));
    under("Largest process, at its peak", peak, 350, "MB");
    compareBy({
      what: `Burst (${name}): messages`,
      value: messages.length / seconds,
      unit: "a second",
      moreIsBetter: true,
    });
    compareBy({ what: `Burst (${name}): an order's p99`, value: percentile(orders, 0.99), unit: "ms" });
    compareBy({ what: `Burst (${name}): peak memory`, value: peak, unit: "MB" });
    const [main, others, redis, standIn] = [cpu.main, cpu.bot - cpu.main, cpu.redis, cpu.standIn].map(
      (ms) => `${figure(ms / 1000)} s (${figure((100 * ms) / elapsed)}% of a core)`,
    );
    row("CPU: the bot's main thread", `${main}`);
    row("CPU: its other threads", `${others}`);
    row("CPU: Redis", `${redis}`);
    row("CPU: the stand-in", `${standIn}`);
  });
