import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BACKUP_VERSION } from "../../src/ops/backup-file.ts";
import { REPLAY_VERSION } from "../../src/replay/replay.ts";
import { RELEASED } from "./released.ts";

// The SHA-256 of each release's SHA256SUMS. Add a line for a new release, and never change one: hosts hold what the old
// release wrote, so when a sample no longer opens it is the code that must be mended.
const SEALS = {
  "8e6dad5": "0b1ee9d165eabe4e0dd66852367f3240a0e2c7c7983cedafc8167d47326232b3",
};

const sha256 = (file) => createHash("sha256").update(readFileSync(file)).digest("hex");

test("every release's samples are sealed", () => {
  const releases = readdirSync(RELEASED).filter((name) => statSync(join(RELEASED, name)).isDirectory());
  expect(releases.sort()).toEqual(Object.keys(SEALS).sort());
});

test.each(Object.entries(SEALS))("no sample of %s has been changed, added or removed", (release, seal) => {
  const folder = join(RELEASED, release);
  const list = join(folder, "SHA256SUMS");
  const found = readdirSync(folder, { recursive: true })
    .filter((name) => name !== "SHA256SUMS" && statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => `${sha256(join(folder, name))}  ${name}`);
  expect(found).toEqual(readFileSync(list, "utf8").trimEnd().split("\n"));
  expect(sha256(list)).toBe(seal);
});

test("each file format has samples of all its earlier versions, and of its first", () => {
  const found = Object.keys(SEALS).flatMap((release) => {
    const read = (name) => readFileSync(join(RELEASED, release, name), "utf8");
    const replays = readdirSync(join(RELEASED, release, "replays")).map((name) => JSON.parse(read(`replays/${name}`)));
    const header = JSON.parse(read("backup.jsonl").split("\n")[0]);
    return [`backup ${header.version}`, ...replays.map(({ game, version }) => `${game} ${version}`)];
  });
  // Today's version may not be released yet.
  for (const [kind, today] of Object.entries({
    backup: BACKUP_VERSION,
    territory: REPLAY_VERSION,
    conquest: REPLAY_VERSION,
  })) {
    for (let version = 1; version <= Math.max(1, today - 1); version++) expect(found).toContain(`${kind} ${version}`);
  }
});
