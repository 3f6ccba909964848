// What `import … from "fogbound"` gives. It loads neither Discord, nor Redis, nor the canvas.
export type { Agent, Decision, Situation } from "./agents/agent.ts";
export { rosters } from "./agents/registry.ts";
export { territoryGuide } from "./agents/territory/guide.ts";
export { planTurn } from "./agents/territory/search/plan.ts";
export { runArena } from "./arena/arena.ts";
export { playMatch } from "./arena/play.ts";
export { conquest } from "./games/conquest/game.ts";
export type { ConquestTypes } from "./games/conquest/types.ts";
export { territory } from "./games/territory/game.ts";
export { TUNING } from "./games/territory/rules.ts";
export type { TerritoryTypes } from "./games/territory/types.ts";
export { decide } from "./match/decide.ts";
export { type Replay, replaySchema } from "./replay/replay.ts";
export { parseReplay } from "./replay/replay-text.ts";
export { verify } from "./replay/verify.ts";
