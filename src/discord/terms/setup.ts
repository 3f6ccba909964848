import { rosterOf } from "../../agents/registry.ts";
import type { Game } from "../../games/game.ts";
import { GAMES, gameNamed } from "../../games/registry.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import { termsUnder } from "../../match/letters/readers.ts";
import type { Amendment } from "../../match/lobby/amend.ts";
import { type Setup, ungrown } from "../../match/lobby/setup.ts";
import { hasLetters, type Terms } from "../../match/terms.ts";
import type { Typed } from "../interactions/command.ts";
import { makeTerms, termsFrom } from "../interactions/hosting/term-options.ts";
import { presenterOf } from "../presenters.ts";
import { listed } from "../text/phrases.ts";
import { makeEntry, parseEntry } from "./entry.ts";
import { makeLevels, parseLevels } from "./levels.ts";
import { leftBy, lobbyTerms, ownTerms } from "./table.ts";
import { only, without } from "./term.ts";

/** Refuses any option that the game does not have. */
function checkFits(game: Game, typed: Typed): Result<Game> {
  const own = ownTerms(game);
  for (const other of GAMES) {
    const stray = Object.keys(ownTerms(other)).find((name) => typed[name] !== undefined && !own[name]);
    if (stray)
      return refuse(
        `“${stray}” is an option of ${other.title}, not of ${game.title}. Leave it out, or choose game: ${other.title}.`,
      );
  }
  if (game.silent && (typed.press ?? "none") !== "none")
    return refuse(`${game.title} is played without letters, so “press” can only be none. Leave it out.`);
  if (game.silent && typed["open-letters"] === "true")
    return refuse(`${game.title} has no letters to open. Leave out “open-letters”.`);
  const { choices, levels } = rosterOf(game.id);
  if (typed.levels !== undefined && !levels)
    return refuse(`The computers of ${game.title} are all of one kind. Leave out “levels”, and choose “bots”.`);
  if (typed.bots === undefined || Object.hasOwn(choices, typed.bots)) return ok(game);
  return refuse(`The computer players of ${game.title} are ${listed(Object.keys(choices))}. Choose one of those.`);
}

function gameFrom(typed: Typed, defaults: Typed): Result<Game> {
  const usual = GAMES.find(({ id }) => id === defaults.game);
  if (typed.game === undefined && usual && checkFits(usual, typed).ok) return ok(usual);
  const game = typed.game === undefined ? GAMES[0] : GAMES.find(({ id }) => id === typed.game);
  return game ? checkFits(game, typed) : refuse(`The games are: ${GAMES.map(({ id }) => id).join(", ")}.`);
}

function optionsFrom(typed: Typed, game: Game, defaults: Typed): Result<unknown> {
  const { parseOptions, settings } = presenterOf({ game: game.id });
  let all = typed;
  for (const [name, value] of Object.entries(only(leftBy(typed, defaults), Object.keys(settings)))) {
    if (parseOptions({ ...all, [name]: value }).ok) all = { ...all, [name]: value };
  }
  return parseOptions(all);
}

const chosenBots = (game: Game, typed: Typed, defaults: Typed): string | undefined =>
  [typed.bots, defaults.bots].find((name) => name && Object.hasOwn(rosterOf(game.id).choices, name));

/** All but the terms of time and letters, which an exhibition does not choose. */
export function parseGame(typed: Typed, defaults: Typed = {}): Result<Omit<Amendment, "terms">> {
  const game = gameFrom(typed, defaults);
  if (!game.ok) return game;
  const options = optionsFrom(typed, game.value, defaults);
  if (!options.ok) return options;
  const { standard, caretaker } = rosterOf(game.value.id);
  const filler = chosenBots(game.value, typed, defaults) ?? standard;
  return ok({ game: game.value, options: options.value, filler, caretaker });
}

function withLetters(terms: Terms, game: Game, typed: Typed, defaults: Typed): Result<Terms> {
  if (game.silent) return ok(terms);
  if ((typed["open-letters"] ?? defaults["open-letters"]) !== "true") return ok(terms);
  if (hasLetters(terms.press)) return ok({ ...terms, openLetters: true });
  if (typed["open-letters"] === undefined) return ok(terms);
  if (typed.press === undefined) return ok({ ...terms, press: "live", openLetters: true });
  return refuse(
    `With press “${terms.press}” there are no private letters to open. Leave out “open-letters”, or choose another “press”.`,
  );
}

/** Only a game that has these terms takes them. */
function computerTerms(game: Game, options: unknown, typed: Typed, defaults: Typed): Result<Partial<Terms>> {
  const { levels = "none", suggest, voice } = only({ ...defaults, ...typed }, Object.keys(lobbyTerms(game)));
  const bySeat = parseLevels(levels, game, options, typed.levels === undefined);
  if (!bySeat.ok) return bySeat;
  return ok({
    ...(rosterOf(game.id).levels && !chosenBots(game, typed, defaults) && { suited: true }),
    ...(Object.keys(bySeat.value).length > 0 && { levels: bySeat.value }),
    ...(suggest === "false" && { suggest: false }),
    ...(voice && { voice }),
  });
}

/** What was typed must agree with itself. `defaults` fill in the rest, and give way wherever they would contradict it. */
export function parseSetup(typed: Typed, now: number, defaults: Typed = {}): Result<Amendment> {
  const chosen = parseGame(typed, defaults);
  if (!chosen.ok) return chosen;
  const { game, options } = chosen.value;
  const timed = termsFrom(typed, game, now, defaults);
  const terms = timed.ok ? withLetters(timed.value, game, typed, defaults) : timed;
  if (!terms.ok) return terms;
  const computers = computerTerms(game, options, typed, defaults);
  if (!computers.ok) return computers;
  const entry = parseEntry({ ...defaults, ...typed });
  if (!entry.ok) return entry;
  const all = { ...terms.value, ...computers.value, ...entry.value };
  return ok({ ...chosen.value, terms: termsUnder(game, options, all) });
}

/** The fewest options from which `parseSetup` gives it again. */
export function makeSetup({ game: id, options, terms, filler }: Setup): Record<string, string> {
  const game = gameNamed(id);
  const all: Typed = {
    ...presenterOf({ game: id }).makeOptions(ungrown(game, options)),
    ...makeTerms(terms),
    ...makeEntry(terms),
    ...(terms.openLetters && { "open-letters": "true" }),
    bots: terms.suited ? undefined : filler,
    levels: makeLevels(terms.levels),
    suggest: String(terms.suggest ?? true),
    voice: terms.voice,
  };
  const chosen = Object.entries(lobbyTerms(game)).flatMap(([name, { unset }]) =>
    "value" in unset && unset.value === all[name] ? [] : name,
  );
  return { ...only(all, chosen), game: id };
}

/** A lobby's setup after some choices in Settings. `defaults` are the server's. */
export function revised(lobby: Setup, choices: Typed, now: number, defaults: Typed): Result<Amendment> {
  const terms = lobbyTerms(gameNamed(lobby.game));
  const present = makeSetup(lobby);
  const [kept, typed] = [leftBy(choices, present), without(choices)];
  if (typed.game !== undefined && typed.game !== lobby.game)
    return parseSetup(typed, now, { ...without(defaults, [...Object.keys(terms), "pace"]), ...kept });
  const exact = parseSetup({ ...kept, ...typed }, now, { zone: defaults.zone });
  if (exact.ok) return exact;
  // The hours and the letters give way to a choice, as a server's defaults do. A game's own terms place people, so they don't.
  const own = only(kept, ["game", ...Object.keys(presenterOf(lobby).settings)]);
  return parseSetup({ ...own, ...typed }, now, { zone: defaults.zone, ...kept });
}
