// One of today's players against three of an earlier commit's, under today's rules. Usage, after a build:
// tsx bench/levels.ts --agent expert --against 8e6dad5 --rival hard --matches 100 [--seed check]

import { join } from "node:path";
import { parseArgs } from "node:util";
import { rosters } from "#dist/src/agents/registry.js";
import { playNumbered, tallyOf } from "#dist/src/arena/arena.js";
import { territory } from "#dist/src/games/territory/game.js";
import { checkoutOf } from "./checkout.ts";

const FLAGS = ["agent", "against", "rival", "matches", "seed"];
const { values: flags } = parseArgs({ options: Object.fromEntries(FLAGS.map((flag) => [flag, { type: "string" }])) });
const checkout = checkoutOf(flags.against ?? "");
const earlier = checkout && (await import(join(checkout, "dist/src/agents/registry.js"))).rosters;
const [own, rival] = [
  rosters.territory.agents.find(({ name }) => name === flags.agent),
  earlier?.territory.agents.find(({ name }) => name === flags.rival),
];
if (!own || !rival || !(Number(flags.matches) >= 1)) {
  console.error("Give --agent, --matches, a commit as --against, and one of its players as --rival.");
  process.exit(1);
}

function timed(agent, name: string) {
  const spent = { microseconds: 0, seats: 0 };
  const decide = (situation) => {
    const before = process.cpuUsage();
    const decision = agent.decide(situation);
    spent.microseconds += process.cpuUsage(before).user;
    spent.seats += Number(situation.memory === undefined);
    return decision;
  };
  return { ...agent, name, decide, cpu: () => `${(spent.microseconds / spent.seats / 1e6).toFixed(1)} s` };
}

const [one, other] = [timed(own, flags.agent), timed(rival, `${flags.rival} at ${flags.against}`)];
const options = territory.schemas.options.parse({});
const contest = { game: territory, options, agents: [one, other, other, other], seed: flags.seed ?? "check" };
const outcomes = [];
while (outcomes.length < Number(flags.matches)) {
  outcomes.push(playNumbered(contest, outcomes.length));
  const { value, interval } = tallyOf(contest, outcomes).results[0].share;
  const [wins, low, high] = [value, ...interval].map((share) => Math.round(100 * share));
  console.log(
    `${outcomes.length}: ${one.name} wins ${wins}% (${low} to ${high}). CPU a match: ${one.cpu()}, and ${other.cpu()} for ${other.name}`,
  );
}
