import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
// From the build, since the stand-in shares the cores and tsx would add to its cost.
import { startStandIn } from "#dist/src/playground/stand-in/stand-in.js";
import { copyBuild } from "../soak/breakages.ts";
import { Database } from "../soak/database.ts";
import { MEASURED } from "./build.ts";
import { burst } from "./scale/burst.ts";
import { compare, costs, deadlines, orderCost, turnCost } from "./scale/calm.ts";
import { Hall } from "./scale/hall.ts";
import { positionAt } from "./scale/positions.ts";
import { under } from "./scale/report.ts";
import type { Rig } from "./scale/rig.ts";

const MATCHES = 10_000;
const BURST = 500;
const LATE_TURN = 25;
const LATE_MATCHES = 100;

async function measure(rig: Rig, parts: readonly string[]): Promise<void> {
  const { hall } = rig;
  const part = (name: string, title: string): boolean => {
    if (parts.includes(name)) console.log(`scale:${name}, ${title}`);
    return parts.includes(name);
  };
  const positions = Array.from({ length: BURST }, (_, number) => positionAt(2 + (number % 12), number));
  const growth = parts.includes("growth");
  if (growth) {
    const late = Array.from({ length: 10 }, (_, number) => positionAt(LATE_TURN, number));
    const used = async (count: number): Promise<number> => {
      await hall.fill(count, late);
      return hall.info("used_memory");
    };
    // The first few also pay for Redis's scripts and buffers.
    const [before, after] = [await used(LATE_MATCHES), await used(2 * LATE_MATCHES)];
    under(`Redis, a match at turn ${LATE_TURN}`, (after - before) / LATE_MATCHES / 1000, 100, "kB");
  }
  await hall.fill(MATCHES / 10, positions);
  if (part("order", "with 1,000 matches stored")) await orderCost(rig);
  if (part("turn", "with 1,000 matches stored, and pictures")) await turnCost(rig);
  if (parts.every((name) => name === "order" || name === "turn")) return;
  const small = part("growth", "with 1,000 matches stored") && (await costs(rig));
  await hall.fill(MATCHES, positions);
  if (small && part("growth", "with 10,000, as in all that follows")) compare(small, await costs(rig));
  if (part("deadlines", "four a second, with pictures")) await deadlines(rig);
  if (part("words", `${BURST} matches due at once, with PICTURES=off`))
    await burst(rig, { name: "words", roles: ["all"], pictures: false, matches: BURST, targetSeconds: 55 });
  if (part("workers", "200 matches due at once, on a gateway and three workers, with PICTURES=off"))
    await burst(rig, {
      name: "workers",
      roles: ["gateway", "worker", "worker", "worker"],
      pictures: false,
      matches: 200,
    });
  // Last, since it may be cut off with messages still owed.
  if (part("pictures", `${BURST} matches due at once`))
    await burst(rig, { name: "pictures", roles: ["all"], pictures: true, matches: BURST, targetSeconds: 75 });
}

/** Real processes and a real Redis, with the stand-in as Discord. It reads /proc, so it needs Linux. */
export async function run(parts: readonly string[]): Promise<void> {
  if (process.platform !== "linux") return console.log("The scale benchmark reads /proc, so it runs only on Linux.");
  console.log(`Scale, on ${cpus().length} cores of ${cpus()[0]?.model}`);
  const dir = mkdtempSync(join(tmpdir(), "fogbound-bench-"));
  const database = new Database(join(dir, "redis"));
  const clear = (): void => {
    database.signal("SIGKILL");
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  };
  const interrupt = (): never => process.exit(130);
  process.once("exit", clear).once("SIGINT", interrupt).once("SIGTERM", interrupt);
  const discord = await startStandIn({ keep: { files: false } });
  try {
    await database.start();
    const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, REDIS_URL: database.url };
    await measure(
      { main: await copyBuild(dir, undefined, MEASURED), dir, env, discord, hall: new Hall(database.client, discord) },
      parts,
    );
  } finally {
    await database.kill();
    await discord.close();
  }
}
