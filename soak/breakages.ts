import { cp, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

interface Breakage {
  /** Under dist/src. */
  file: string;
  from: string;
  to: string;
  /** The checker has caught it if it finds one of these broken. */
  rules: string[];
}

/** Bugs that are put in on purpose, to show that the checker can fail. */
export const BREAKAGES: Record<string, Breakage> = {
  "no-compare-and-set": {
    file: "store/matches.js",
    from: '(redis.call("HGET", KEYS[1], "revision") or "0") ~= ARGV[1]',
    to: "false",
    rules: ["orders are kept", "turns resolve once", "messages arrive", "messages come once"],
  },
  "no-nonce": {
    file: "discord/transport/courier.js",
    from: "enforce_nonce: true",
    to: "enforce_nonce: false",
    rules: ["messages come once"],
  },
  "saved-before-commit": {
    file: "service/committer.js",
    from: "await this.commit(before, decided.value)",
    to: 'event.type === "act" || event.type === "send" ? setTimeout(() => this.commit(before, decided.value).catch(() => {}), 50) : await this.commit(before, decided.value)',
    rules: ["orders are kept", "letters are kept"],
  },
  "settled-before-sending": {
    file: "jobs/delivery.js",
    from: "result = await deliver(",
    to: "await outbox.settle(lane, owed); result = await deliver(",
    rules: ["messages arrive"],
  },
  "no-sweep": {
    file: "jobs/sweep.js",
    from: "const now = service.now();",
    to: "return;",
    rules: ["matches end", "messages arrive"],
  },
  "timed-unshown": {
    file: "match/clock/unshown.js",
    from: "starts.push(shownAt)",
    to: "starts.slice()",
    rules: ["no turn passes unshown"],
  },
  "other-dice": {
    file: "match/turn.js",
    from: "game.resolve(match.state, match.seed)",
    to: "game.resolve(match.state, match.id)",
    rules: ["matches verify"],
  },
};

export function broken(source: string, { file, from, to }: Breakage): string {
  if (source.split(from).length !== 2) throw new Error(`${file} no longer has exactly one “${from}” to break.`);
  return source.replace(from, () => to);
}

/** Copies the build into `dir`, where no rebuild can disturb it and no breakage outlive the run. Gives its `fogbound`. */
export async function copyBuild(dir: string, breakage?: Breakage, checkout = ROOT): Promise<string> {
  for (const name of ["dist", "package.json"]) await cp(join(checkout, name), join(dir, name), { recursive: true });
  await symlink(join(checkout, "node_modules"), join(dir, "node_modules"));
  if (breakage) {
    const path = join(dir, "dist/src", breakage.file);
    await writeFile(path, broken(await readFile(path, "utf8"), breakage));
  }
  return join(dir, "dist/src/main.js");
}
