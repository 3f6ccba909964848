import type { Game, Path } from "../games/game.ts";
import { seedHash } from "../games/random.ts";
import { ok, type Result, refuse } from "../games/result.ts";
import { isTeamOnly } from "../match/letters/readers.ts";
import { differenceOf, makePath, shown } from "./difference.ts";
import { checksumOf, filedOpening, type Replay } from "./replay.ts";
import { gameOf } from "./replay-text.ts";
import { checkSeed } from "./seed-hash.ts";

/** Sentences. They quote the file, so escape them for wherever they are shown. */
export interface Proof {
  outcome: string;
  proved: string[];
  unproved: string[];
}

type Namer = (path: Path) => ReturnType<Game["audit"]["nameOf"]>;

/** The first difference, as a sentence. */
function mismatch(where: string, source: string, found: unknown, truth: unknown, nameOf?: Namer): string | undefined {
  const difference = differenceOf(found, truth);
  if (!difference) return undefined;
  const { label = makePath(difference.path), words = [] } = nameOf?.(difference.path) ?? {};
  const spelt = (value: unknown): string => (typeof value === "number" && words[value]) || shown(value);
  return `${where}${label && `, ${label}`}: the file has ${spelt(difference.found)}, but ${source} ${spelt(difference.truth)}.`;
}

function openingOf(game: Game, replay: Replay): Result<unknown> {
  const { tuning, seed, openingSeed = seed } = replay;
  const options = game.schemas.options.safeParse(replay.options);
  if (!options.success) {
    const [issue] = options.error.issues;
    return refuse(
      `${game.title} cannot have the file's ${makePath(["options", ...(issue?.path ?? [])])}. ${issue?.message}.`,
    );
  }
  const opening =
    game.audit.setUpUnder?.(tuning, options.data, openingSeed) ?? ok(game.setUp(options.data, openingSeed));
  if (!opening.ok) return opening;
  const nameOf: Namer = (path) => game.audit.nameOf(path, opening.value);
  const seats = replay.players.map(({ seat }) => seat);
  const wrong =
    mismatch("The options", "a match would have", replay.options, options.data) ??
    mismatch(
      "The opening",
      "its seed and options give",
      filedOpening(game, replay.opening),
      filedOpening(game, opening.value),
      nameOf,
    ) ??
    mismatch("The players' seats", "the game has", seats, game.seats(options.data));
  return wrong ? refuse(wrong) : opening;
}

/** The opening, and the state after each turn. */
function playAgain(game: Game, { turns, seed }: Replay, opening: unknown): Result<unknown[]> {
  const states = [opening];
  for (const { turn, orders, checksum, result } of turns) {
    const [due, before] = [states.length, states.at(-1)];
    if (game.winners(before)) return refuse(`The match ended with turn ${due - 1}, but the file goes on.`);
    if (turn !== due)
      return refuse(`The file has turn ${turn} where turn ${due} belongs: a turn was removed, added or renumbered.`);
    const drafted = game.redraft(before, orders);
    if (!drafted.ok) return refuse(`Turn ${turn}: ${drafted.reason}`);
    const after = game.resolve(drafted.value, seed);
    const nameOf: Namer = (path) => game.audit.nameOf(path, opening);
    const bySeat: Namer = ([seat]) => ({ label: `${seat}'s orders` });
    const wrong =
      mismatch(`Turn ${turn}`, "the game would have logged", orders, game.orders(drafted.value), bySeat) ??
      mismatch(`Turn ${turn}`, "the orders and the dice give", result, game.summary(after), nameOf);
    if (checksum !== checksumOf(seed, turn, orders))
      return refuse(
        `${wrong ?? `Turn ${turn}:`} The turn's orders do not fit their checksum, so one or the other was edited.`,
      );
    if (wrong) return refuse(wrong);
    states.push(after);
  }
  return ok(states);
}

const named = (seats: readonly string[]): string => seats.join(", ") || "nobody";

function checkEnding(
  game: Game,
  { turns, drawn, winners, revealed }: Replay,
  states: readonly unknown[],
): Result<void> {
  const won = game.winners(states.at(-1));
  if (won && drawn)
    return refuse(
      `The file says that the players agreed a draw, but the rules ended the match in turn ${turns.length}.`,
    );
  if (!won && !drawn)
    return refuse(`The file stops after turn ${turns.length}, when the match was not over, and records no draw.`);
  if (differenceOf(winners, won ?? []))
    return refuse(`The winners: the file has ${shown(named(winners))}, but the match was won by ${named(won ?? [])}.`);
  if (game.audit.checkRevealed) return game.audit.checkRevealed(revealed, states);
  return revealed === undefined ? ok(undefined) : refuse(`The file has "revealed", which ${game.title} never does.`);
}

/** Their words are beyond proof, but a letter or a remark needs a seat and a turn that existed. */
function checkTalk(game: Game, { options, players, turns, letters, drawn }: Replay): Result<void> {
  const isSeat = (id: string): boolean => players.some(({ seat }) => seat === id);
  for (const { turn, remarks } of turns) {
    const stranger = Object.keys(remarks).find((id) => !isSeat(id));
    if (stranger !== undefined) return refuse(`Turn ${turn} has a remark by ${shown(stranger)}, which is no seat.`);
  }
  const teamOnly = isTeamOnly(game, options);
  if (game.silent && !teamOnly && letters.length > 0)
    return refuse(`The file has letters, which ${game.title} never does without team letters.`);
  for (const [index, letter] of letters.entries()) {
    const { from, to, alsoTo } = letter;
    const mayRead = (id: string): boolean =>
      isSeat(id) && (!teamOnly || game.teamOf?.(id, options) === game.teamOf?.(from, options));
    const possible = {
      from: isSeat(letter.from),
      to: mayRead(to),
      alsoTo: !alsoTo || (alsoTo.every(mayRead) && new Set([from, to, ...alsoTo]).size === alsoTo.length + 2),
      turn: letter.turn >= 1 && letter.turn <= turns.length + Number(drawn),
      enclosure: letter.enclosure === undefined || game.schemas.enclosure.safeParse(letter.enclosure).success,
    };
    const odd = (["from", "to", "alsoTo", "turn", "enclosure"] as const).find((key) => !possible[key]);
    if (odd)
      return refuse(`Letter ${index + 1} has ${shown(letter[odd])} as its "${odd}", which this match cannot have had.`);
  }
  return ok(undefined);
}

function proofOf(game: Game, replay: Replay, promised: boolean): Proof {
  const { name, seed, openingSeed, options, tuning, turns, drawn, winners } = replay;
  const retuned = game.tuning && mismatch("The tuning", "this release has", tuning, game.tuning);
  const ending = drawn ? "drawn by agreement" : `won by ${named(winners)}`;
  return {
    outcome: `${shown(name)}, a match of ${game.title}, ${ending} after ${turns.length} ${turns.length === 1 ? "turn" : "turns"}.`,
    proved: [
      promised && "The seed is the one that the hash promised, so it was fixed before play.",
      openingSeed === undefined && "The opening is the one that the seed gives.",
      "Every turn's result, and the ending, follow from the file's orders and the seed's dice.",
    ].filter((line) => line !== false),
    unproved: [
      !promised &&
        `That the seed was fixed before play. Give --hash from the match's first post, which should say ${seedHash(seed)}.`,
      openingSeed !== undefined &&
        `That the seed fixed the opening: it is the one that --map ${shown(openingSeed)} gives.`,
      retuned && `That these were the values in force. ${retuned}`,
      `That these were the lobby's options: ${JSON.stringify(options)}.`,
      drawn && "That the players voted to stop there: compare the last turn with the channel.",
      "Names, letters and reasons, and who really gave each order.",
      ...game.audit.unproved,
      "That nobody looked: whoever runs the bot can read the seed and the orders during play.",
    ].filter((line) => typeof line === "string"),
  };
}

/** Plays the match again, and refuses with the first difference. `hash` is as it was pasted from the channel. */
export function verify(replay: Replay, hash?: string): Result<Proof> {
  const game = gameOf(replay);
  if (!game.ok) return game;
  if (hash !== undefined) {
    const kept = checkSeed(replay.seed, hash);
    if (!kept.ok) return kept;
    if (replay.openingSeed !== undefined)
      return refuse(
        'The file takes its opening from "openingSeed", which the hash does not cover. No match in Discord does.',
      );
  }
  const opening = openingOf(game.value, replay);
  if (!opening.ok) return opening;
  const states = playAgain(game.value, replay, opening.value);
  if (!states.ok) return states;
  const ending = checkEnding(game.value, replay, states.value);
  if (!ending.ok) return ending;
  const talk = checkTalk(game.value, replay);
  return talk.ok ? ok(proofOf(game.value, replay, hash !== undefined)) : talk;
}
