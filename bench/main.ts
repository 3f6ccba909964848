import { fork } from "node:child_process";
import { once } from "node:events";
import { Argument, Command } from "commander";
import { checkoutOf } from "./checkout.ts";
import { comparison, type Figure } from "./figures.ts";
import { PARTS } from "./scale/parts.ts";

const BENCHMARKS = ["engine", "arena", "search", "picture", "scale"];

const command = new Command("npm run bench --")
  .description("measure this checkout's speed")
  .addArgument(
    new Argument("[benchmark...]", "all, unless named").choices([
      ...BENCHMARKS,
      ...PARTS.map((part) => `scale:${part}`),
    ]),
  )
  .option("--against <commit>", "measure that commit too, by the same code, and give the ratios")
  .parse();
const named = command.args;
const { against } = command.opts<{ against?: string }>();
const other = against && (checkoutOf(against) ?? command.error(`This repository has no commit "${against}".`));

/** In a process of its own, so that neither build warms the compiler or fills the heap for the other. */
async function measure(name: string, checkout?: string): Promise<Figure[]> {
  const wanted = PARTS.filter((part) => named.includes(`scale:${part}`));
  const parts = wanted.length > 0 && !named.includes("scale") ? wanted : PARTS;
  const env = { ...process.env, BENCH_CHECKOUT: checkout };
  const child = fork(new URL("one.ts", import.meta.url), [name, ...parts], { env, serialization: "advanced" });
  const figures: Figure[] = [];
  child.on("message", (figure: Figure) => figures.push(figure));
  const [code, signal] = await once(child, "close");
  if (code !== 0) command.error(`The ${name} benchmark ended with ${signal ?? `code ${code}`}.`);
  return figures;
}

const [theirs, ours]: [Figure[], Figure[]] = [[], []];
for (const name of new Set(named.length > 0 ? named.map((choice) => choice.replace(/:.*/, "")) : BENCHMARKS)) {
  if (other) {
    console.log(`At ${against}:`);
    theirs.push(...(await measure(name, other)));
    console.log("Here:");
  }
  ours.push(...(await measure(name)));
}
if (against) console.log(["", ...comparison(against, theirs, ours)].join("\n"));
