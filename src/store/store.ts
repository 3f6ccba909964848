import type { Redis } from "ioredis";
import { Addresses } from "./addresses.ts";
import { Calls } from "./calls.ts";
import { Faults } from "./faults.ts";
import { Ladders } from "./ladders.ts";
import { Matches } from "./matches.ts";
import { Outbox } from "./outbox.ts";
import { People } from "./people.ts";
import type { Personal } from "./personal.ts";
import { LONGEST_SILENCE, Pulse } from "./pulse.ts";
import { Servers } from "./servers.ts";
import { Spending } from "./spending.ts";
import { Traces } from "./traces.ts";

export interface Store {
  matches: Matches;
  outbox: Outbox;
  pulse: Pulse;
  faults: Faults;
  addresses: Addresses;
  people: People;
  servers: Servers;
  calls: Calls;
  spending: Spending;
  traces: Traces;
  ladders: Ladders;
}

export const storeOn = (redis: Redis, silenceMs = LONGEST_SILENCE): Store => ({
  matches: new Matches(redis),
  outbox: new Outbox(redis),
  pulse: new Pulse(redis, silenceMs),
  faults: new Faults(redis),
  addresses: new Addresses(redis),
  people: new People(redis),
  servers: new Servers(redis),
  calls: new Calls(redis),
  spending: new Spending(redis),
  traces: new Traces(redis),
  ladders: new Ladders(redis),
});

/** What /privacy exports and deletes besides matches, by its name in the export. */
export const personalIn = ({ people, addresses, ladders }: Store): Record<string, Personal> => ({
  settings: people,
  addresses,
  standings: ladders,
});
