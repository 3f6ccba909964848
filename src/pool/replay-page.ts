import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { gameFor, isGameId } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { painterOf } from "../render/registry.ts";
import { liveOpening, type Replay, reliveToEnd } from "../replay/replay.ts";

/**
 * One HTML file that needs nothing else, or only the `sharedFiles` beside it. A replay's text goes in only as JSON, which
 * the script shows as text.
 */
export async function replayPage(replay: Replay, code: "own" | "shared" = "own"): Promise<Result<string>> {
  const game = isGameId(replay.game) ? gameFor(replay) : undefined;
  const painter = game && painterOf(game.id);
  if (!game || !painter?.story) {
    return refuse(`${game?.title ?? "That game"} has no replay page: its replay is the JSON file.`);
  }
  if (!game.schemas.state.safeParse(liveOpening(game, replay.opening)).success) {
    return refuse(`This replay's opening is not one of ${game.title}: get the file again.`);
  }
  const states = reliveToEnd(game, replay);
  if (!states.ok) return states;
  const story = painter.story({ ...replay, states: states.value });
  if (!story.ok) return story;
  const { policy, script, style } = code === "own" ? await ownCode(game.id) : SHARED_CODE;
  return ok(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Fogbound replay</title>
<link rel="icon" href="data:,">
${style}
</head>
<body>
<noscript>This replay needs JavaScript. If this is a preview, save the file and open it in a browser.</noscript>
${(code === "own" ? plain : packed)(JSON.stringify(story.value))}
${script}
</body>
</html>
`);
}

const plain = (story: string): string =>
  `<script type="application/json" id="story">${story.replaceAll("<", "\\u003c")}</script>`;

/** A small fraction of the size, which tells over hundreds of pages. */
const packed = (story: string): string =>
  `<script type="application/gzip" id="story">${gzipSync(story).toString("base64")}</script>`;

const bundled = (game: string, file: string): Promise<string> =>
  readFile(createRequire(import.meta.url).resolve(`#dist/replay/${game}/${file}`), "utf8");

const only = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const policyFor = (script: string, style: string): string =>
  `default-src 'none'; script-src ${script}; style-src ${style}; font-src data:; img-src data:; ` +
  "base-uri 'none'; form-action 'none'";

type Code = Record<"policy" | "script" | "style", string>;

async function ownCode(game: string): Promise<Code> {
  const [script, style] = await Promise.all([bundled(game, "main.js"), bundled(game, "style.css")]);
  return {
    policy: policyFor(only(script), only(style)),
    script: `<script>${script}</script>`,
    style: `<style>${style}</style>`,
  };
}

// Browsers differ on whether 'self' covers a page that is opened from the disk.
const SHARED_CODE: Code = {
  policy: policyFor("'self' file:", "'self' file:"),
  script: '<script src="main.js"></script>',
  style: '<link rel="stylesheet" href="style.css">',
};

/** By name: what many pages in one folder need only once. Undefined for a game that has no page. */
export async function sharedFiles(game: string): Promise<Record<string, string> | undefined> {
  if (!painterOf(game)?.story) return undefined;
  return { "main.js": await bundled(game, "main.js"), "style.css": await bundled(game, "style.css") };
}
