import { simulate, simulateMany } from "./simulate.ts";
import { dated } from "./times.ts";

const [wanted = "100"] = process.argv.slice(2);

async function tally(count) {
  const { faults, met } = await simulateMany(count);
  console.table(met);
  for (const [rule, found] of Object.entries(faults)) {
    console.log(`\n${rule}: in ${found.length} of ${count} matches`);
    for (const { seed, detail } of found.slice(0, 3)) console.log(`  ${seed}: ${detail}`);
  }
  return Object.keys(faults).length;
}

/** One match, step by step, with the first lines of each message. */
async function retell(seed) {
  const { diary, findings } = await simulate(seed);
  diary.forEach(({ now, turn, halt = "", step, sent }, index) => {
    console.log(dated(now), `turn ${turn}`, halt, step.kind, JSON.stringify(step.event ?? step.ms) ?? "");
    for (const { to, lost, text } of sent) {
      const readable = text.replace(/<t:(\d+):\w>( \(<t:\d+:R>\))?/g, (_, seconds) => dated(seconds * 1000));
      console.log(`    ${lost ? "lost on" : "to"} ${to}: ${readable.split("\n").slice(0, 2).join(" / ")}`);
    }
    for (const { rule, detail } of findings.filter(({ line }) => line === index + 1))
      console.log(`  ✗ ${rule}: ${detail}`);
  });
  return findings.length;
}

process.exitCode = (await (/^\d+$/.test(wanted) ? tally(Number(wanted)) : retell(wanted))) > 0 ? 1 : 0;
