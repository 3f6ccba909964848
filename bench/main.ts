import { PARTS } from "./scale/parts.ts";

const BENCHMARKS = ["engine", "arena", "search", "picture", "scale"];
const CHOICES = [...BENCHMARKS, ...PARTS.map((part) => `scale:${part}`)];

const named = process.argv.slice(2);
const unknown = named.find((name) => !CHOICES.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}": choose from ${CHOICES.join(", ")}.`);
  process.exit(1);
}

for (const name of new Set(named.length > 0 ? named.map((choice) => choice.replace(/:.*/, "")) : BENCHMARKS)) {
  const { run }: { run(parts: readonly string[]): void | Promise<void> } = await import(`./${name}.ts`);
  const parts = PARTS.filter((part) => named.includes(`scale:${part}`));
  await run(parts.length > 0 && !named.includes("scale") ? parts : PARTS);
}
