// Whether the chances shown come true. Usage, after a build:
// tsx bench/odds.ts --agents normal,tapper --matches 10 [--budget 100] [--rules classic] [--fog deep] [--players 6] [--teams 2v2] [--seed odds]
// The agents take the seats in turn. `tapper` picks its attacks by the number shown. Each rule set and fog is played unless one is named.

import { parseArgs } from "node:util";
import { rosters } from "#dist/src/agents/registry.js";
import { territory } from "#dist/src/games/territory/game.js";
import { FOGS, RULE_SETS } from "#dist/src/games/territory/rules.js";
import { attacksIn, fifthsOf, tapper } from "../test/games/territory/calibration.ts";

const FLAGS = ["agents", "matches", "budget", "rules", "fog", "players", "teams", "seed"];
const { values: flags } = parseArgs({ options: Object.fromEntries(FLAGS.map((flag) => [flag, { type: "string" }])) });
const [matches, budget, players] = [flags.matches, flags.budget, flags.players].map((text) => text && Number(text));
const known = [...rosters.territory.agents, tapper];
const agents = (flags.agents ?? "").split(",").map((name) => known.find((agent) => agent.name === name));
if (agents.includes(undefined) || !(matches >= 1)) {
  console.error(`Give --matches, and --agents from ${known.map(({ name }) => name).join(", ")}.`);
  process.exit(1);
}

function print(label: string, attacks, figure?: string): void {
  const cells = fifthsOf(attacks, figure).map(({ count, shown, won }) =>
    (count > 0 ? `${Math.round(100 * shown)} → ${Math.round(100 * won)} (${count})` : "none").padEnd(17),
  );
  console.log(label.padEnd(24) + cells.join("").trimEnd());
}

console.log("By fifth of the range: percent shown → percent won (attacks)");
const all = [];
for (const rules of flags.rules ? [flags.rules] : RULE_SETS) {
  const played = [];
  for (const fog of flags.fog ? [flags.fog] : FOGS) {
    const options = territory.schemas.options.parse({ rules, fog, players, teams: flags.teams });
    for (let number = 0; number < matches; number++) {
      const seated = territory.seats(options).map((_, place) => agents[(place + number) % agents.length]);
      const attacks = attacksIn(options, `${flags.seed ?? "odds"}/${rules}/${fog}/${number}`, seated, budget);
      played.push(...attacks.map((attack) => ({ ...attack, fog })));
    }
  }
  for (const name of new Set(agents.map((agent) => agent.name)))
    print(
      `${rules}, by ${name}`,
      played.filter(({ by }) => by === name),
    );
  all.push(...played);
}
for (const fog of flags.fog ? [] : FOGS)
  print(
    `${fog} fog`,
    all.filter((attack) => attack.fog === fog),
  );
print("all", all);
print("all, by odds as seen", all, "asSeen");
