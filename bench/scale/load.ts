import { setTimeout as sleep } from "node:timers/promises";
import type { Person, StandIn } from "../../src/playground/stand-in/stand-in.ts";
import type { Hall } from "./hall.ts";

export const ORDERS_A_SECOND = 100;

/**
 * Begins an act so many times a second, whether or not the earlier ones have ended, and gives how long each took, in
 * ms. One that fails takes for ever.
 */
export async function openLoop(
  perSecond: number,
  isOver: (begun: number) => boolean,
  act: () => Promise<boolean>,
): Promise<number[]> {
  const start = performance.now();
  const timings: Promise<number>[] = [];
  while (!isOver(timings.length)) {
    const began = performance.now();
    const took = (done: boolean): number => (done ? performance.now() - began : Number.POSITIVE_INFINITY);
    timings.push(act().then(took, () => took(false)));
    const early = start + (timings.length * 1000) / perSecond - performance.now();
    if (early > 0) await sleep(early);
  }
  return Promise.all(timings);
}

/** Until the stand-in has the order sheet. */
export async function giveOrder(hall: Hall): Promise<boolean> {
  const { table, person, text } = hall.nextOrder();
  const { message } = await person.command(table.channel, "order", { orders: text });
  return message?.embeds[0]?.title?.includes("your orders") ?? false;
}

/** Until the stand-in has the whole answer, with its picture if there is to be one. */
export async function askForMap(hall: Hall, pictures: boolean): Promise<boolean> {
  const { table, person } = hall.nextOrder();
  const { message } = await person.command(table.channel, "map");
  return message?.attachments.length === Number(pictures) && message.content.includes("Deadline");
}

/** From `/send` until the letter is in the other's DMs. */
export async function writeLetter(hall: Hall, discord: StandIn): Promise<boolean> {
  const { table } = hall.nextOrder();
  const [red, blue] = table.people as [Person, Person];
  const had = discord.messages(blue.dm).at(-1);
  await red.command(table.channel, "send", { to: "blue", text: "Shall we keep the peace along the river?" });
  return discord.until(() => discord.messages(blue.dm).at(-1) !== had);
}
