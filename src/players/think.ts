import type { Decision } from "../agents/agent.ts";
import { oracleNamed, rosterOf } from "../agents/registry.ts";
import type { GameTypes } from "../games/game.ts";
import { type Question, situationIn } from "./question.ts";

/** The answer of the built-in player that the question names. */
export function think(question: Question): Decision<GameTypes> {
  const { game, agent, secrets } = question;
  const oracle = oracleNamed(game, agent);
  if (oracle) return oracle.foresee(situationIn(question), secrets);
  const { agents, reserve } = rosterOf(game);
  const player = [...agents, reserve].find(({ name }) => name === agent);
  if (!player) throw new Error(`${game} has no computer player called ${agent}`);
  return player.decide(situationIn(question));
}
