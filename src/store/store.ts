import type { Redis } from "ioredis";
import { Addresses } from "./addresses.ts";
import { Calls } from "./calls.ts";
import { Matches } from "./matches.ts";
import { Outbox } from "./outbox.ts";
import { People } from "./people.ts";
import type { Personal } from "./personal.ts";
import { Servers } from "./servers.ts";
import { Spending } from "./spending.ts";
import { Traces } from "./traces.ts";

export interface Store {
  matches: Matches;
  outbox: Outbox;
  addresses: Addresses;
  people: People;
  servers: Servers;
  calls: Calls;
  spending: Spending;
  traces: Traces;
}

export const storeOn = (redis: Redis): Store => ({
  matches: new Matches(redis),
  outbox: new Outbox(redis),
  addresses: new Addresses(redis),
  people: new People(redis),
  servers: new Servers(redis),
  calls: new Calls(redis),
  spending: new Spending(redis),
  traces: new Traces(redis),
});

/** What /privacy exports and deletes besides matches, by its name in the export. */
export const personalIn = ({ people, addresses }: Store): Record<string, Personal> => ({ settings: people, addresses });
