import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { adjudicate } from "../../../src/games/territory/scenario/adjudication.ts";
import { readScenario } from "../../../src/games/territory/scenario/scenario.ts";
import { must } from "./table.ts";

const cases = JSON.parse(readFileSync(new URL("../../cases/territory.json", import.meta.url), "utf8"));

test.each(cases.map((scenario) => [scenario.name, scenario]))("%s", (_, scenario) => {
  const { events, refused, ...result } = adjudicate(must(readScenario(scenario)));
  const lines = Object.entries(refused).map(([colour, list]) => [colour, list.map(({ line }) => ({ line }))]);
  expect({ ...result, refused: Object.fromEntries(lines) }).toEqual(scenario.expect);
});
