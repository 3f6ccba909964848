const BENCHMARKS = ["engine", "arena", "search", "picture"];

const named = process.argv.slice(2);
const unknown = named.find((name) => !BENCHMARKS.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}": choose from ${BENCHMARKS.join(", ")}.`);
  process.exit(1);
}

for (const name of named.length > 0 ? named : BENCHMARKS) {
  const { run }: { run(): void | Promise<void> } = await import(`./${name}.ts`);
  await run();
}
