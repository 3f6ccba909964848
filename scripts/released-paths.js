// The build's last step. A program written against the first release imports from the paths of its dist/, so what has
// moved or been renamed since is exported there again.
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { posix } from "node:path";

/** By a module's released path under src/: what to export, and where that is today. */
const MOVED = {
  "agents/arena": { "arena/arena": "*" },
  "agents/play": { "arena/play": "*" },
  "agents/registry": { "arena/measures": "{ measures }" },
  "cli/arena": { "cli/flags": "{ readCount }" },
  "games/territory/state": { "games/territory/turn/play-drafts": "{ playDrafts }" },
  "match/clock": { "match/clock/tick": "*" },
  "match/effects": { "match/letters/letter": "{ letterSchema }" },
  "match/limits": { "time/units": "*", "time/duration": "{ LONGEST_TURN, SHORTEST_TURN }" },
  "match/lobby": { "match/seats/lobby": "*" },
  "match/match": { "match/letters/letter": "{ proclamationSchema }" },
  "match/replay": { "replay/replay": "*" },
  "match/replay-text": { "replay/replay-text": "*" },
  "match/terms": { "time/schedule": "{ hoursSchema, scheduleSchema }" },
  "match/verify": { "replay/verify": "*" },
  "match/views": {
    "match/seats/living": "{ isReady, livingSeats }",
    "match/views": "{ isSnapshotOf as isBriefOf, seatSnapshotSchema as briefSchema, snapshotOf as briefOf }",
  },
  "store/addresses": { "store/delivery/addresses": "*" },
  "store/ladders": { "store/people/ladders": "*" },
  "store/leases": { "store/delivery/leases": "*" },
  "store/outbox": { "store/delivery/outbox": "*" },
  "store/people": { "store/people/people": "*" },
  "store/personal": { "store/people/personal": "*" },
};

for (const [old, sources] of Object.entries(MOVED)) {
  const folder = posix.dirname(old);
  const text = Object.entries(sources)
    .map(([source, names]) => `export ${names} from "./${posix.relative(folder, source)}.js";\n`)
    .join("");
  mkdirSync(`dist/src/${folder}`, { recursive: true });
  const write = existsSync(`src/${old}.ts`) ? appendFileSync : writeFileSync;
  for (const extension of ["js", "d.ts"]) write(`dist/src/${old}.${extension}`, text);
}
