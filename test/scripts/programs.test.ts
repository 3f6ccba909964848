import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

/** Runs the installer with no terminal, on a machine whose only programs are the given shell scripts. */
function installOn(programs, uid, wanted = "REDIS") {
  const bin = mkdtempSync(join(tmpdir(), "fogbound-bin-"));
  onTestFinished(() => rmSync(bin, { recursive: true }));
  for (const [name, body] of Object.entries(programs))
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const script = `process.getuid = () => ${uid};
    const { ensure, ${wanted} } = await import("./scripts/programs.js");
    console.log((await ensure({ ...${wanted}, apps: [] })) ?? "ready")`;
  const options = { env: { PATH: bin }, encoding: "utf8" };
  return spawnSync(process.execPath, ["--input-type=module", "-e", script], options).stdout.trim();
}
const apt = '[ "$1" != install ] || /bin/cp "$0" "$PATH/$3"';

test("root gets Redis at once", () => {
  expect(installOn({ "apt-get": apt }, 0)).toBe("ready");
});

test("anyone else, with no terminal to ask in, is given the command", () => {
  expect(installOn({ "apt-get": apt }, 1000)).toMatch(/: sudo apt-get update && sudo apt-get install -y redis-server$/);
  expect(installOn({ brew: "" }, 1000)).toMatch(/: brew install redis$/);
});

test("Valkey will do", () => {
  expect(installOn({ "valkey-server": "" }, 1000)).toBe("ready");
});

test("an install that fails, or no package manager, is reported", () => {
  expect(installOn({ "apt-get": "exit 1" }, 0)).toContain("did not install");
  expect(installOn({}, 0)).toContain("your system's package manager");
});

test("the tests' browser comes the same way, and Chrome will do", () => {
  expect(installOn({ "apt-get": apt }, 0, "CHROMIUM")).toBe("ready");
  expect(installOn({ "apt-get": apt }, 1000, "CHROMIUM")).toMatch(/^The browser tests need .* install -y chromium$/);
  expect(installOn({ "google-chrome": "" }, 1000, "CHROMIUM")).toBe("ready");
});
