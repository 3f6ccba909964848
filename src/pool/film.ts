import { gameFor } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { painterOf } from "../render/registry.ts";
import { type Replay, reliveToEnd } from "../replay/replay.ts";

/** An animated GIF of a finished match, with no fog. It works on the caller's thread: the bot asks its `Pool`. */
export async function drawFilm(replay: Replay): Promise<Result<Uint8Array>> {
  const game = gameFor(replay);
  const painter = painterOf(game.id);
  if (!painter.film) return refuse(`${game.title} has no map, so there is no GIF of it.`);
  const played = reliveToEnd(game, replay);
  if (!played.ok) return played;
  const names = Object.fromEntries(
    replay.players.flatMap(({ seat, kind, name }) =>
      kind === "person" || kind === "program" ? [[seat, kind === "program" ? `${name}'s agent` : name]] : [],
    ),
  );
  return ok(
    await painter.film({ title: replay.name, names, views: played.value.map((state) => game.openView(state)) }),
  );
}
