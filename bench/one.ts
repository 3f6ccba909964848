// Runs one benchmark on one build, for main.ts. Arguments: its name, and the parts wanted of it.
const [name, ...parts] = process.argv.slice(2);
const { run }: { run(parts: readonly string[]): void | Promise<void> } = await import(`./${name}.ts`);
await run(parts);
process.disconnect?.();
