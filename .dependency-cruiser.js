// The walls between the folders, which `npm run lint` checks. An import of a type counts as any other.

/** What each may import besides itself. These do no I/O, and read no clock. */
const PURE = {
  games: [],
  migrations: [],
  time: ["games"],
  match: ["games", "time"],
  agents: ["games"],
  players: ["games", "match", "agents"],
  replay: ["games", "match", "migrations", "json-limits.ts"],
  ratings: ["games", "match"],
  community: ["games", "time", "match", "ratings"],
};

const CORE = [...Object.keys(PURE), "log.ts", "complaint.ts", "repeat.ts", "json-limits.ts"];
const BELOW_DISCORD = [...CORE, "render", "store", "service", "jobs", "pool", "ops"];

/** Only the wiring is missing: `cli`, `playground` and the files directly in src/. */
const MAY_IMPORT = {
  ...PURE,
  render: ["games"],
  arena: [...CORE, "llm"],
  library: Object.keys(PURE),
  store: CORE,
  service: [...CORE, "store"],
  jobs: [...CORE, "store", "service"],
  http: [...CORE, "store", "service"],
  pool: [...CORE, "render", "service"],
  llm: [...CORE, "store", "service", "jobs", "ops"],
  ops: [...CORE, "store", "service", "jobs"],
  discord: BELOW_DISCORD,
};

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    ...Object.entries(MAY_IMPORT).map(([folder, others]) =>
      forbid(
        `${folder}-imports-inward`,
        { path: `^src/${folder}/` },
        { pathNot: `^src/(${[folder, ...others].join("|")})(/|$)` },
      ),
    ),
    forbid(
      "serves-every-game",
      { path: "^src/(match|players|replay|ratings|community|service|store|jobs)/" },
      { path: "^src/(games|agents)/[^/]+/" },
    ),
    forbid("only-main-imports-commands", { path: "^src/", pathNot: "^src/main.ts" }, { path: "^commands/" }),
  ],
  // swc, because TypeScript 7 has no parser to lend. It is given no JSX, so biome.json guards the two pages' components.
  options: { parser: "swc", includeOnly: "^(src|commands)/", exclude: "\\.tsx$" },
};
