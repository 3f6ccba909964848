import { createHash, hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { gameNamed } from "../../games/registry.ts";
import type { LlmSettings } from "../../llm/endpoint.ts";

/** All that decides what a run's matches come to, as JSON. How many are played, and on how many threads, does not. */
export interface RunTerms {
  version: string;
  /** Tells two builds of one version apart. */
  build: string;
  game: string;
  rulesVersion: number;
  options: object;
  agents: readonly string[];
  seed: string;
  map?: string;
  sharedMaps?: boolean;
  /** The SHA-256 of each file of code that a program's command names. */
  files?: Record<string, string>;
  [term: string]: unknown;
}

/** The code that a match's course depends on. */
const PLAYING_FOLDERS = ["games", "agents", "match", "players", "llm", "arena", "ratings"];

/** Any other file in a command may be one that the program writes, such as its log. */
const CODE = /\.([cm]?[jt]s|py|rb|sh|pl|php|lua|jl|r|jar|wasm)$/i;

const require = createRequire(import.meta.url);

function buildOf(): string {
  const root = dirname(require.resolve("#dist/src/main.js"));
  const digest = createHash("sha256");
  for (const path of readdirSync(root, { recursive: true, encoding: "utf8" }).sort()) {
    if (/\.js(on)?$/.test(path) && PLAYING_FOLDERS.includes(path.split(/[/\\]/)[0] ?? ""))
      digest.update(readFileSync(join(root, path)));
  }
  return digest.digest("hex").slice(0, 12);
}

/** Its scripts, and an executable of its own, as the shell will find them. */
function codeIn(command: string): string[] {
  let folder = "";
  const locate = (word: string): string => {
    const path = word.replace(/^~(?=\/|$)/, homedir());
    return folder && !isAbsolute(path) ? join(folder, path) : path;
  };
  return command.split(/&&|[;|]/).flatMap((step) => {
    const words = [...step.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
      ([word, double, single]) => double ?? single ?? word,
    );
    if (words[0] === "cd") folder = locate(words[1] ?? "~");
    return words.filter((word, place) => CODE.test(word) || (place === 0 && /^[^/]+\//.test(word))).map(locate);
  });
}

/** So that a program that was edited does not carry on under the results of the one before. */
export function filesNamedIn(commands: readonly string[]): Record<string, string> {
  const paths = commands.flatMap(codeIn);
  return Object.fromEntries(
    paths.flatMap((path) => {
      try {
        return [[path, hash("sha256", readFileSync(path))]];
      } catch {
        // It is no file, or the program will say why it cannot be read.
        return [];
      }
    }),
  );
}

/** The settings that bear on how a model plays. Its address may hold a secret, so only a digest is kept. */
export const modelTermsOf = ({ baseUrl, timeoutMs, perMatch, contextTokens }: LlmSettings): object => ({
  server: hash("sha256", baseUrl).slice(0, 12),
  timeoutMs,
  perMatch,
  contextTokens,
});

export function termsOf(
  played: Pick<RunTerms, "game" | "options" | "agents" | "seed">,
  commands: readonly string[],
): RunTerms {
  const { version }: { version: string } = require("fogbound/package.json");
  const { rulesVersion } = gameNamed(played.game);
  const files = commands.length > 0 ? filesNamedIn(commands) : undefined;
  return JSON.parse(JSON.stringify({ version, build: buildOf(), rulesVersion, ...played, files }));
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A line for each term that is not as it was. */
export function differences(then: unknown, now: unknown, path: readonly string[] = []): string[] {
  if (isRecord(then) && isRecord(now))
    return Object.keys({ ...then, ...now }).flatMap((key) => differences(then[key], now[key], [...path, key]));
  const [was, is] = [then, now].map((value) => JSON.stringify(value) ?? "not set");
  if (was === is) return [];
  return [
    path[0] === "files" && path[1]
      ? `the file ${path[1]} has changed`
      : `${path.join(".")} was ${was}, and is now ${is}`,
  ];
}
