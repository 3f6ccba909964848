import type { Redis } from "ioredis";
import { Addresses } from "./addresses.ts";
import { Calls } from "./calls.ts";
import { Matches } from "./matches.ts";
import { Outbox } from "./outbox.ts";
import { People } from "./people.ts";
import { Spending } from "./spending.ts";

export interface Store {
  matches: Matches;
  outbox: Outbox;
  addresses: Addresses;
  people: People;
  calls: Calls;
  spending: Spending;
}

export const storeOn = (redis: Redis): Store => ({
  matches: new Matches(redis),
  outbox: new Outbox(redis),
  addresses: new Addresses(redis),
  people: new People(redis),
  calls: new Calls(redis),
  spending: new Spending(redis),
});
