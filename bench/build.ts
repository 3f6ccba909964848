import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../soak/breakages.ts";

/** The checkout whose build is measured. Builds are used, since tsx adds a cost of its own to each closure. */
export const MEASURED = process.env.BENCH_CHECKOUT ?? ROOT;

/** A module of that build, by the first of its paths under `src/` that the commit has. */
export function fromBuild(...paths: string[]): ReturnType<typeof JSON.parse> {
  const file = paths.map((path) => join(MEASURED, "dist/src", `${path}.js`)).find(existsSync);
  if (!file) throw new Error(`The build in ${MEASURED} has no ${paths.join(" or ")}`);
  return import(pathToFileURL(file).href);
}
