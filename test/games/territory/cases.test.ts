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

const campaign = JSON.parse(readFileSync(new URL("../../cases/campaign.json", import.meta.url), "utf8"));

test.each(campaign.map((scenario) => [scenario.name, scenario]))("in a campaign, %s", (_, scenario) => {
  const { regions, refused, events } = adjudicate(must(readScenario(scenario)));
  for (const [name, held] of Object.entries(scenario.expect.regions)) {
    const { owner, troops, walls } = regions[name];
    expect(`${owner ?? "neutral"} ${troops}${walls ? ` walls ${walls}` : ""}`, name).toBe(held);
  }
  for (const [colour, lines] of Object.entries(refused))
    expect(lines.map(({ line }) => line)).toEqual(scenario.expect.refused[colour] ?? []);
  for (const [reader, [told]] of Object.entries(scenario.expect.told ?? {})) {
    const heard = events.filter(({ audience, event }) => audience.includes(reader) && event.type === told.type);
    expect(heard.map(({ event }) => event)).toMatchObject([told]);
  }
});
