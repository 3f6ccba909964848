import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { createInterface } from "node:readline/promises";

export const REDIS = {
  title: "Redis",
  needer: "Fogbound needs",
  names: ["redis-server", "valkey-server"],
  apt: "redis-server",
  brew: "redis",
};

export const CHROMIUM = {
  title: "Chromium",
  needer: "The browser tests need",
  names: ["chromium", "chromium-browser", "google-chrome"],
  apps: ["Chromium", "Google Chrome"],
  apt: "chromium",
  brew: "--cask google-chrome",
};

/** Where the program is: on the PATH, or among a Mac's applications. */
export function pathOf({ names, apps = [] }) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    ...names.flatMap((name) => folders.map((folder) => resolve(folder, name))),
    ...apps.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
  ].find((path) => existsSync(path));
}

function installCommand({ apt, brew }, isRoot) {
  const sudo = isRoot ? "" : "sudo ";
  if (pathOf({ names: ["apt-get"] })) return `${sudo}apt-get update && ${sudo}apt-get install -y ${apt}`;
  if (pathOf({ names: ["brew"] })) return `brew install ${brew}`;
  return undefined;
}

async function agrees(question) {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [Y/n] `).catch(() => "no");
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

/** Installs the program if it is missing. Gives a sentence for the operator if it is still missing afterwards. */
export async function ensure(program) {
  if (pathOf(program)) return undefined;
  const { title, needer, names } = program;
  const isRoot = process.getuid?.() === 0;
  const command = installCommand(program, isRoot);
  if (!command) return `${needer} ${names.join(" or ")}: install one with your system's package manager.`;
  if (!isRoot && !(await agrees(`${needer} ${title}. Run "${command}" now?`))) {
    return `${needer} ${title}. Install it, then try again: ${command}`;
  }
  console.error(`Installing ${title}: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: ["inherit", 2, 2],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
  return pathOf(program) ? undefined : `${title} did not install. Mend the error above, then run: ${command}`;
}
