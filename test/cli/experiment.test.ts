import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findingOf, playBatch } from "../../src/arena/conquest/findings.ts";
import { TRIALS } from "../../src/arena/conquest/trials.ts";
import { experimentCommand } from "../../src/cli/experiment.ts";
import { runTrials } from "../../src/cli/experiment-threads.ts";
import { Complaint } from "../../src/complaint.ts";

async function experiment(...words) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    const error = await experimentCommand()
      .parseAsync(words, { from: "user" })
      .then(
        () => undefined,
        (thrown) => thrown,
      );
    return { printed: log.mock.calls.join("\n"), error };
  } finally {
    log.mockRestore();
  }
}

function folder() {
  const path = mkdtempSync(join(tmpdir(), "fogbound-experiment-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

const alone = (trial, seed, count) => findingOf(TRIALS[trial], playBatch({ trial, seed, first: 0, count }));

test("the JSON has the five trials as the seed plays them, and the chart is a PNG", async () => {
  const chart = join(folder(), "trials.png");
  const { trials } = JSON.parse((await experiment("--games", "1", "--seed", "x", "--json", "--chart", chart)).printed);
  expect(trials.map(({ name }) => name)).toEqual([
    "dumb-vs-dumb",
    "god-vs-dumb",
    "intelli-vs-dumb",
    "veteran-vs-novice",
    "sleuth-vs-intelli",
  ]);
  expect(trials[1]).toMatchObject({ wins: [1, 0], survivors: [20, expect.any(Number)] });
  expect(trials[2]).toEqual(alone(2, "x", 1));
  expect(trials[2]).not.toEqual(alone(2, "y", 1));
  expect(readFileSync(chart).toString("latin1", 1, 4)).toBe("PNG");
}, 60_000);

test("threads change no result, and every game moves the bar", async () => {
  let done = 0;
  const findings = await runTrials(5, "x", 2, (games) => {
    done += games;
  });
  expect(findings).toEqual(TRIALS.map((_, trial) => alone(trial, "x", 5)));
  expect(done).toBe(25);
}, 60_000);

test("the table stands beside the report, and is printed even if the chart cannot be saved", async () => {
  const { printed, error } = await experiment("--games", "2", "--chart", join(folder(), "missing", "trials.png"));
  expect(printed).toMatch(
    /god-vs-dumb \(the report: god always wins.*\n +god wins +100\.0% +\(34\.2% to 100\.0%\) +2 : 0/,
  );
  expect(error).toBeInstanceOf(Complaint);
  expect(error.message).toContain("could not be saved");
}, 60_000);

test.each([
  ...["0", "2.5", "many", "5001"].map((games) => ["--games", games, "from 1 to 5000"]),
  ["--chart", "trials.svg", "must end in .png"],
])("%s %s is refused", async (flag, value, cause) => {
  const { printed, error } = await experiment(flag, value);
  expect(error).toBeInstanceOf(Complaint);
  expect([printed, error.message]).toEqual(["", expect.stringContaining(cause)]);
});
