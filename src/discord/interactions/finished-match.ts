import { gameNamed } from "../../games/registry.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import type { MatchHeader } from "../../match/views.ts";
import { presenterOf } from "../presenters.ts";
import { oneLine } from "../text/escape.ts";
import { counted } from "../text/phrases.ts";
import type { Call, Choice } from "./command.ts";

/** Of the channel's matches, and as many of the caller's. An older one still has the button on its finale. */
const MOST_RECALLED = 25;

/** The channel's, newest first; then the caller's that are over, and those that are not. */
export async function matchesFor(call: Call): Promise<MatchHeader[]> {
  const { service, addresses, channelId, person } = call;
  const ids = await Promise.all([
    service.read.matchIn(channelId),
    addresses.finalesIn(channelId, MOST_RECALLED),
    service.read.recentMatchesOf(person.id, MOST_RECALLED),
  ]);
  const found = await Promise.all([...new Set(ids.flat())].flatMap((id) => (id ? service.read.publicMatch(id) : [])));
  return found.flatMap((match) => (match.ok ? match.value : []));
}

const isFinished = ({ phase }: MatchHeader): boolean => phase === "finished";
const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const labelOf = (match: MatchHeader): string =>
  `${match.name} · ${gameNamed(match.game).title} · ${counted(match.turn, presenterOf(match).words.turn)}`;

export const finishedChoices = (known: readonly MatchHeader[], typing: string): Choice[] =>
  known
    .filter((match) => isFinished(match) && letters(labelOf(match)).includes(letters(typing)))
    .map((match) => ({ name: labelOf(match), value: match.id }));

/** The one that was named, or else the latest here, or else the latest. One that is not over comes last. */
export function chooseFinished(
  { channelId }: Call,
  known: readonly MatchHeader[],
  typed: string | undefined,
  words: { none: string; whose: string },
): Result<MatchHeader> {
  if (typed === undefined) {
    const here = known.filter((match) => match.channelId === channelId);
    const match = here.find(isFinished) ?? here[0] ?? known.find(isFinished) ?? known[0];
    return match ? ok(match) : refuse(`${words.none} /match new starts one.`);
  }
  const fitting = known.filter(
    (match) =>
      match.id === typed || letters(labelOf(match)) === letters(typed) || letters(match.name).includes(letters(typed)),
  );
  const [match, other] = fitting.some(isFinished) ? fitting.filter(isFinished) : fitting;
  if (!match)
    return refuse(`I found no match called “${oneLine(typed)}”. Choose one of the suggestions. ${words.whose}`);
  return other ? refuse("That fits several matches. Choose one of the suggestions.") : ok(match);
}
