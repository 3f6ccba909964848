import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline/promises";

const has = (program) => !spawnSync(program, ["--version"], { stdio: "ignore" }).error;
const hasRedis = () => has("redis-server") || has("valkey-server");

function installCommand(isRoot) {
  const sudo = isRoot ? "" : "sudo ";
  if (has("apt-get")) return `${sudo}apt-get update && ${sudo}apt-get install -y redis-server`;
  if (has("brew")) return "brew install redis";
  return undefined;
}

async function agrees(question) {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [Y/n] `).catch(() => "no");
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

/** Installs Redis if there is none. Gives a sentence for the operator if there is still none afterwards. */
export async function ensureRedis() {
  if (hasRedis()) return undefined;
  const isRoot = process.getuid?.() === 0;
  const command = installCommand(isRoot);
  if (!command) return "Fogbound needs redis-server or valkey-server: install one with your system's package manager.";
  if (!isRoot && !(await agrees(`Fogbound needs Redis. Run "${command}" now?`))) {
    return `Fogbound needs Redis. Install it, then try again: ${command}`;
  }
  console.error(`Installing Redis: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: ["inherit", 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
  return hasRedis() ? undefined : `Redis did not install. Mend the error above, then run: ${command}`;
}
