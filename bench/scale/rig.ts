import { setTimeout as sleep } from "node:timers/promises";
import type { Message, StandIn } from "../../src/playground/stand-in/stand-in.ts";
import { type Launch, launch, type Running } from "./bots.ts";
import type { Hall, Table } from "./hall.ts";
import { askForMap, giveOrder, ORDERS_A_SECOND, openLoop } from "./load.ts";

export interface Rig extends Launch {
  discord: StandIn;
  hall: Hall;
}

export interface Setting {
  roles: readonly string[];
  pictures: boolean;
}

const WARM_UP_ORDERS = 500;

/** Starts the processes, lets the compiler warm to orders and maps, and stops them after the work. */
export async function withBots<T>(
  rig: Rig,
  { roles, pictures }: Setting,
  work: (bots: Running[]) => Promise<T>,
): Promise<T> {
  const env = { ...rig.env, PICTURES: pictures ? "on" : "off" };
  const bots = await Promise.all(roles.map((role) => launch({ ...rig, env }, role)));
  try {
    await askForMap(rig.hall, pictures);
    const isWarm = (begun: number): boolean => begun === WARM_UP_ORDERS;
    await openLoop(ORDERS_A_SECOND, isWarm, () => giveOrder(rig.hall));
    return await work(bots);
  } finally {
    await Promise.all(bots.map((bot) => bot.stop()));
  }
}

/** In ms. `main` is the part of `bot` that its answering threads spent. */
export type Cpu = Record<"bot" | "main" | "redis" | "standIn", number>;

/** Gives the function that says what has been spent since. */
export async function meterCpu({ hall }: Rig, bots: readonly Running[]): Promise<() => Promise<Cpu>> {
  const read = async (): Promise<Cpu> => {
    const { user, system } = process.cpuUsage();
    const sum = (part: "all" | "main"): number => bots.reduce((total, bot) => total + bot.cpuMs()[part], 0);
    const redis = 1000 * (await hall.info("used_cpu_user", "used_cpu_sys"));
    return { bot: sum("all"), main: sum("main"), redis, standIn: (user + system) / 1000 };
  };
  const start = await read();
  return async () =>
    Object.fromEntries(Object.entries(await read()).map(([part, ms]) => [part, ms - start[part as keyof Cpu]])) as Cpu;
}

/** So that a slow machine still ends the benchmark in minutes. */
export const CUT_OFF_MS = 130_000;

/** Each table's four DMs and recap, or those that the stand-in has by the cut-off. */
export async function arrivals({ discord }: Rig, tables: readonly Table[]): Promise<Message[]> {
  const places = tables.flatMap(({ channel, people }) => [channel, ...people.map(({ dm }) => dm)]);
  const cutOff = Date.now() + CUT_OFF_MS;
  for (const place of places) while (discord.messages(place).length === 0 && Date.now() < cutOff) await sleep(50);
  if (places.some((place) => discord.messages(place).length > 1)) throw new Error("A turn was announced twice");
  return places.flatMap((place) => discord.messages(place));
}
