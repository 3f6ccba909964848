import type { Redis } from "ioredis";
import { Archive } from "./archive.ts";
import { Community } from "./community.ts";
import { Addresses } from "./delivery/addresses.ts";
import { Outbox } from "./delivery/outbox.ts";
import { ViewMarks } from "./delivery/view-marks.ts";
import { Faults } from "./faults.ts";
import { Heartbeat, LONGEST_SILENCE } from "./heartbeat.ts";
import { Calls } from "./limits/calls.ts";
import { Spending } from "./limits/spending.ts";
import { Tallies } from "./limits/tallies.ts";
import { Matches } from "./matches.ts";
import { Erasure } from "./people/erasure.ts";
import { Ladders } from "./people/ladders.ts";
import { People } from "./people/people.ts";
import type { Personal } from "./people/personal.ts";
import { Rivalries } from "./people/rivalries.ts";
import { Servers } from "./servers.ts";

export interface Store {
  matches: Matches;
  viewMarks: ViewMarks;
  outbox: Outbox;
  heartbeat: Heartbeat;
  faults: Faults;
  addresses: Addresses;
  people: People;
  servers: Servers;
  calls: Calls;
  spending: Spending;
  tallies: Tallies;
  archive: Archive;
  erasure: Erasure;
  ladders: Ladders;
  rivalries: Rivalries;
  community: Community;
}

export const storeOn = (redis: Redis, silenceMs = LONGEST_SILENCE): Store => ({
  matches: new Matches(redis),
  viewMarks: new ViewMarks(redis),
  outbox: new Outbox(redis),
  heartbeat: new Heartbeat(redis, silenceMs),
  faults: new Faults(redis),
  addresses: new Addresses(redis),
  people: new People(redis),
  servers: new Servers(redis),
  calls: new Calls(redis),
  spending: new Spending(redis),
  tallies: new Tallies(redis),
  archive: new Archive(redis),
  erasure: new Erasure(redis),
  ladders: new Ladders(redis),
  rivalries: new Rivalries(redis),
  community: new Community(redis),
});

/** What /privacy exports and deletes besides matches, by its name in the export. */
export const personalIn = ({ people, addresses, ladders, rivalries, community }: Store): Record<string, Personal> => ({
  settings: people,
  addresses,
  standings: ladders,
  againstComputers: rivalries,
  queuesAndLeagues: community,
});
