import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { gameFor, isGameId } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { painterOf } from "../render/registry.ts";
import { liveOpening, type Replay, reliveToEnd } from "../replay/replay.ts";

/** One HTML file that needs nothing else. A replay's text goes in only as JSON, which the script shows as text. */
export async function replayPage(replay: Replay): Promise<Result<string>> {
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
  const [script, style] = await Promise.all([bundled(game.id, "main.js"), bundled(game.id, "style.css")]);
  return ok(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(script, style)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Fogbound replay</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This replay needs JavaScript. If this is a preview, save the file and open it in a browser.</noscript>
<script type="application/json" id="story">${JSON.stringify(story.value).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`);
}

const bundled = (game: string, file: string): Promise<string> =>
  readFile(createRequire(import.meta.url).resolve(`#dist/replay/${game}/${file}`), "utf8");

const only = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

const policyFor = (script: string, style: string): string =>
  `default-src 'none'; script-src ${only(script)}; style-src ${only(style)}; font-src data:; img-src data:; ` +
  "base-uri 'none'; form-action 'none'";
