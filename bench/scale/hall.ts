import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import type { Match } from "../../src/match/match.ts";
import type { GuildChannel, Person, StandIn } from "../../src/playground/stand-in/stand-in.ts";
import type { Committer as Commits } from "../../src/service/committer.ts";
import type { Store } from "../../src/store/store.ts";
import { fromBuild } from "../build.ts";
import { CHANNEL, type Position, ROLES } from "./positions.ts";

const { Queues } = await fromBuild("jobs/queues");
const { createLog } = await fromBuild("log");
const { nameFor } = await fromBuild("match/name");
const { Committer } = await fromBuild("service/committer");
const { keys } = await fromBuild("store/keys");
const { storeOn } = await fromBuild("store/store");

const MATCHES_A_SERVER = 200;
const AT_ONCE = 50;
/** One match in so many is kept for deadlines. It shares no factor with the number of positions. */
const DUE_EVERY = 3;

export interface Table {
  id: string;
  channel: GuildChannel;
  people: Person[];
  unsaid: Position["unsaid"];
}

/** The stored matches, with their channels and people at the stand-in. */
export class Hall {
  readonly store: Store;
  readonly tables: Table[] = [];
  /** Those whose deadlines have yet to be brought forward. The rest take the orders. */
  readonly #spare: Table[] = [];
  readonly #orders: { table: Table; person: Person; text: string }[] = [];
  readonly #redis: Redis;
  readonly #discord: StandIn;
  readonly #committer: Pick<Commits, "commit">;
  #given = 0;

  constructor(redis: Redis, discord: StandIn) {
    this.store = storeOn(redis);
    this.#redis = redis;
    this.#discord = discord;
    this.#committer = new Committer(this.store, new Queues(redis, createLog("warn"), Date.now), Date.now);
  }

  /** Stores copies of the positions, in turn, by the bot's own commit. */
  async fill(count: number, positions: readonly Position[]): Promise<void> {
    while (this.tables.length < count) {
      const length = Math.min(AT_ONCE, count - this.tables.length);
      await Promise.all(
        Array.from({ length }, () => this.#seat(positions[this.tables.length % positions.length] as Position)),
      );
    }
    // Seeding sets off a rewrite of the append-only file, which is no part of what is measured.
    while ((await this.info("aof_rewrite_in_progress")) + (await this.info("aof_rewrite_scheduled")) > 0)
      await sleep(100);
  }

  async #seat({ match: played, history, endsNext, unsaid }: Position): Promise<void> {
    const number = this.tables.length;
    const id = number.toString(16).padStart(12, "0");
    const guild = `Server ${Math.floor(number / MATCHES_A_SERVER)}`;
    const channel = this.#discord.addChannel(`table-${number}`, { guild });
    const people = ROLES.map((_, seat) => this.#discord.addPerson(`Player ${seat + 1}`));
    const table = { id, channel, people, unsaid };
    this.tables.push(table);
    if (number % DUE_EVERY === 0 && !endsNext) this.#spare.push(table);
    else {
      for (const [seat, text] of unsaid.entries())
        if (text) this.#orders.push({ table, person: people[seat] as Person, text });
    }
    const ids = new Map<string, string>(people.map((person, seat) => [ROLES[seat] ?? "", person.id]));
    ids.set(CHANNEL, channel.id);
    const { state, ...rest } = played;
    const copy: Match = JSON.parse(JSON.stringify(rest).replace(/@\w+/g, (role) => ids.get(role) ?? role));
    const times = { turnStartedAt: Date.now() - copy.terms.turnMs / 2, deadline: Date.now() + copy.terms.turnMs / 2 };
    const match = { ...copy, ...times, state, id, name: nameFor(id), guildId: channel.guildId };
    const [stored] = await Promise.all([
      this.#committer.commit({ match: { ...match, seats: [] }, revision: 0 }, { match, effects: history }),
      this.#redis.mset(people.flatMap((person) => [keys.dm(person.id), person.dm.id])),
    ]);
    if (!stored) throw new Error(`Match ${number} was not stored`);
  }

  takeSpare(count: number): Table[] {
    return this.#spare.splice(0, count);
  }

  /** Each seat's in turn, so that every order changes a record. */
  nextOrder(): { table: Table; person: Person; text: string } {
    const order = this.#orders[this.#given++ % this.#orders.length];
    if (!order) throw new Error("There are no orders to give");
    return order;
  }

  /** As if its turn had always ended then, so that no downtime is owed to it. */
  async bringForward({ id }: Table, deadline: number): Promise<void> {
    // Its name in the first release.
    const heartbeat = this.store.heartbeat ?? Reflect.get(this.store, "pulse");
    const [before, { downtime }] = await Promise.all([this.store.matches.load(id), heartbeat.read()]);
    const match = { ...before?.match, deadline, downtimeSeen: downtime };
    if (!(await this.#committer.commit(before, { match, effects: [] }))) throw new Error(`Match ${id} was not moved`);
  }

  /** The sum of some of the numbers in Redis's INFO. */
  async info(...names: string[]): Promise<number> {
    const text = await this.#redis.info();
    return names.reduce((sum, name) => sum + Number(new RegExp(`^${name}:(.*)`, "m").exec(text)?.[1]), 0);
  }
}
