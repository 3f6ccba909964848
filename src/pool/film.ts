import { gameFor } from "../games/registry.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { handShown } from "../render/played.ts";
import { painterOf } from "../render/registry.ts";
import { type Replay, reliveToEnd } from "../replay/replay.ts";

/** An animated GIF of a finished match, with no fog. It works on the caller's thread: the bot asks its `Pool`. */
export async function drawFilm(replay: Replay): Promise<Result<Uint8Array>> {
  const game = gameFor(replay);
  const painter = painterOf(game.id);
  if (!painter.film) return refuse(`${game.title} has no map, so there is no GIF of it.`);
  const played = reliveToEnd(game, replay);
  if (!played.ok) return played;
  const living = played.value.map((state) => game.living(state));
  const stills = played.value.map((state, index) => {
    const names = replay.players.map(({ seat, kind, name }) => {
      const other = handShown(replay, seat, index, living);
      if (other) return [seat, other === "caretaker" ? other : ""];
      return [seat, kind === "person" ? name : kind === "program" ? `${name}'s agent` : ""];
    });
    return { view: game.openView(state), names: Object.fromEntries(names) };
  });
  return ok(await painter.film({ title: replay.name, stills }));
}
