import { setTimeout as sleep } from "node:timers/promises";
import { type ControlId, parseControlId } from "../src/discord/controls.ts";
import { between, pick, type Random } from "../src/games/random.ts";
import { COLOURS } from "../src/games/territory/rules.ts";
import { partsOf } from "../src/playground/stand-in/rules/components.ts";
import { type Answer, type Message, type Person, textOf } from "../src/playground/stand-in/stand-in.ts";
import type { Deed } from "./evidence.ts";
import type { Table } from "./table.ts";

export const LOOK_MS = 100;
const RETRY_MS = 400;
const STALE_CARD_MS = 4000;
const ORDERS_A_TURN = 5;
const LETTERS_A_TURN = 2;
const IDLE_CHANCE = 0.02;
/** No draw is asked for before so many turns have been played. */
const FEWEST_TURNS = 2;

export const controlsOf = (message?: Message): (ControlId & { id: string })[] =>
  partsOf(message?.components ?? []).flatMap((part) =>
    "custom_id" in part && part.custom_id ? { id: part.custom_id, ...parseControlId(part.custom_id) } : [],
  );

const controlOf = (message: Message | undefined, name: string): ReturnType<typeof controlsOf>[number] | undefined =>
  controlsOf(message).find(({ control }) => control === name);

/** Asks until the bot gives an answer that is no apology, as a person would. */
export async function insist(table: Table, ask: () => Promise<Answer | undefined>): Promise<Message | undefined> {
  while (!table.isOver()) {
    const message = (await ask().catch(() => undefined))?.message;
    if (message && !textOf(message).includes("can't confirm")) return message;
    await sleep(RETRY_MS);
  }
  return undefined;
}

type Intent = Pick<Deed, "kind" | "text" | "to" | "turn">;

async function witnessed(table: Table, person: Person, intent: Intent, claim: RegExp, ask: () => Promise<Answer>) {
  const deed: Deed = {
    ...intent,
    channelId: table.channel.id,
    personId: person.id,
    askedAt: Date.now(),
    acknowledged: false,
  };
  table.room.deeds.push(deed);
  const answer = await ask();
  deed.answeredAt = Date.now();
  deed.acknowledged = answer.message !== undefined && claim.test(textOf(answer.message));
  if (deed.acknowledged) deed.turn ??= controlOf(answer.message, "ready")?.turn;
  return answer;
}

/** Its number of troops marks it in the log. There is never iron for so many, but the draft keeps it all the same. */
export function giveOrder(table: Table, person: Person): Promise<Answer> {
  const text = `deploy ${100 + table.marks++} `;
  return witnessed(table, person, { kind: "order", text }, /\bSaved /, () =>
    person.command(table.channel, "order", { orders: `${text}${table.region}` }),
  );
}

function sendLetter(table: Table, person: Person, reader: Person): Promise<Answer> {
  const text = `Letter ${table.marks++} of the fault run`;
  const to = { personId: reader.id, live: table.press === "live" };
  return witnessed(table, person, { kind: "letter", text, to }, /Sent to/, () =>
    person.command(table.channel, "send", { to: COLOURS[table.people.indexOf(reader)] ?? "", text }),
  );
}

async function voteToDraw(table: Table, person: Person): Promise<Answer> {
  let answer = await person.command(table.channel, "vote");
  for (const wanted of ["draw|yes", "draw|sure"]) {
    const button = controlsOf(answer.message).find(({ id }) => id.endsWith(wanted));
    if (button) answer = await person.press(answer.message, button.id);
  }
  return answer;
}

/** Now and then somebody does not finish a turn, so that only its deadline can end it. */
const idles = (table: Table, turn: number, random: Random): boolean =>
  !table.room.closing && ((table.number === 0 && turn === 1) || random() < IDLE_CHANCE);

const atOnce = (table: Table, count: number, ask: () => Promise<Answer>): Promise<unknown> =>
  Promise.all(Array.from({ length: count }, () => insist(table, ask)));

/** One that gets no answer may take effect for as long as a kill or an outage lasts. */
const UNANSWERED_MS = 10_000;

async function finishing(table: Table, person: Person, ask: () => Promise<Answer>): Promise<Answer> {
  const attempt = { personId: person.id, from: Date.now(), to: Date.now() + UNANSWERED_MS };
  table.finishings.push(attempt);
  const answer = await ask();
  attempt.to = Date.now();
  return answer;
}

const sayReady = (table: Table, person: Person): Promise<unknown> =>
  insist(table, () => finishing(table, person, () => person.command(table.channel, "ready")));

const ponder = (table: Table, random: Random): Promise<void> => sleep(between(random, 0, table.room.ponderMs));

export async function playTerritory(table: Table, person: Person, random: Random): Promise<void> {
  const others = table.people.filter((other) => other !== person);
  for (let played = 0; !table.isOver(); await sleep(LOOK_MS)) {
    const latest = table.room.discord.messages(person.dm).findLast((message) => controlOf(message, "ready"));
    const turn = controlOf(latest, "ready")?.turn ?? 0;
    if (turn <= played) continue;
    played = turn;
    if (table.room.closing && turn > FEWEST_TURNS) {
      await insist(table, () => voteToDraw(table, person));
      await sayReady(table, person);
      continue;
    }
    while (!table.region && !table.isOver()) {
      const [own] = await person.suggest(table.channel, "deploy", { region: "" }, "region").catch(() => []);
      table.region ??= own?.name.split(" ")[0];
      await sleep(LOOK_MS);
    }
    // Orders as the turn opens and letters as it ends race the workers' own commits.
    await atOnce(table, ORDERS_A_TURN, () => giveOrder(table, person));
    await ponder(table, random);
    const reader = pick(random, others);
    await Promise.all([
      idles(table, turn, random) || sayReady(table, person),
      atOnce(table, LETTERS_A_TURN, () => sendLetter(table, person, reader)),
    ]);
  }
}

export async function playConquest(table: Table, person: Person, random: Random): Promise<void> {
  const cardNow = (): Message | undefined =>
    table.room.discord.messages(person.dm).findLast((it) => controlOf(it, "vote") ?? controlOf(it, "next-stage"));
  let [skipped, pressedAt] = [0, 0];
  for (; !table.isOver(); await sleep(LOOK_MS)) {
    const card = cardNow();
    const next = controlOf(card, "next-stage");
    const votes = controlsOf(card).filter(({ control, turn }) => control === "vote" && turn > skipped);
    if (votes.length > 0) {
      const { id, turn, args } = pick(random, votes);
      if (idles(table, turn, random)) {
        skipped = turn;
        continue;
      }
      await ponder(table, random);
      const intent: Intent = { kind: "order", text: args.join(), turn };
      const claim = new RegExp(`^(?![^]*⚠️)[^]*You voted to \\*\\*${intent.text}`);
      const press = (): Promise<Answer> => finishing(table, person, () => person.press(card, id));
      await witnessed(table, person, intent, claim, press).catch(() => undefined);
      pressedAt = Date.now();
      if (cardNow() === card) await sleep(RETRY_MS);
    } else if (next && Date.now() - pressedAt > STALE_CARD_MS) {
      await person.press(card, next.id).catch(() => undefined);
      pressedAt = Date.now();
    }
  }
}
