import { rosterOf } from "../../agents/registry.ts";
import { GAMES, gameNamed } from "../../games/registry.ts";
import { ok, type Result } from "../../games/result.ts";
import type { Setup } from "../../match/lobby/setup.ts";
import type { HouseRules } from "../../store/servers.ts";
import type { Typed } from "../interactions/command.ts";
import { makeTerms } from "../interactions/hosting/term-options.ts";
import { namedZone, zoneNow } from "../interactions/hosting/zone.ts";
import { makeSetup, parseGame, parseSetup } from "./setup.ts";
import { EVERY_TERM, leftBy, lobbyTerms, ownTerms, SHARED } from "./table.ts";
import { only, without, wordsFor } from "./term.ts";

export type Defaults = HouseRules["defaults"];

/**
 * Checks them as a host's options would be, and spells each one out. A zone that followed a time is moved to `zone`,
 * where a host's own can take its place. Each game's own are kept whichever is the default game.
 */
export function withDefaults({ zone: usualZone, ...old }: Typed, typed: Typed, now: number): Result<Defaults> {
  const all = { ...leftBy(typed, old), ...typed };
  for (const game of GAMES) {
    const own = parseGame({ ...only(all, Object.keys(ownTerms(game))), game: game.id });
    if (!own.ok) return own;
  }
  const shared = without(only(all, Object.keys(SHARED)), ["game", "bots"]);
  const setup = parseSetup(shared, now, { zone: usualZone });
  if (!setup.ok) return setup;
  const { turn, at, skip, quiet, zone: named } = makeTerms(setup.value.terms);
  const zone = namedZone([named ?? typed.zone ?? usualZone], now);
  if (!zone.ok) return zone;
  const spelt = { turn: all.turn && turn, at, skip, quiet: quiet === "none" ? undefined : quiet, zone: zone.value };
  return ok(without({ ...all, ...spelt }));
}

/** A lobby's terms in place of the defaults for them. */
export function savedFrom(lobby: Setup, old: Defaults): Defaults {
  const replaced = Object.keys(lobbyTerms(gameNamed(lobby.game))).filter((name) => name !== "zone");
  const saved = only(makeSetup(lobby), Object.keys(EVERY_TERM));
  return { ...without(old, [...replaced, "pace"]), ...without(saved, saved.quiet === "none" ? ["quiet"] : []) };
}

const CONDITIONS: Typed = {
  at: "if turns last whole days",
  skip: "if turns last an hour or more",
  quiet: "if turns last an hour or more",
  "open-letters": "if there are private letters",
};

export function defaultLines(defaults: Defaults, now: number): string[] {
  const lines = Object.entries(EVERY_TERM).flatMap(([name, term]) => {
    const value = defaults[name];
    if (value === undefined) return [];
    const game = GAMES.find((it) => ownTerms(it)[name] || (name === "bots" && rosterOf(it.id).choices[value]));
    const condition = game ? `in ${game.title}` : CONDITIONS[name];
    const words = name === "zone" ? zoneNow(value, now) : wordsFor(term, value);
    return `- \`${name}\`: ${words}${condition ? `, ${condition}` : ""}`;
  });
  if (lines.length === 0) return ["This server has no defaults for `/match new`."];
  return ["Unless its host chooses otherwise, a new match has:", ...lines];
}
