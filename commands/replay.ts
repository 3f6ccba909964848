import { type Answer, type Call, defineCommand, reply } from "../src/discord/interactions/command.ts";
import { presenterOf } from "../src/discord/presenters.ts";
import { oneLine } from "../src/discord/text/escape.ts";
import { counted } from "../src/discord/text/phrases.ts";
import { gameNamed } from "../src/games/registry.ts";
import { refuse } from "../src/games/result.ts";
import { hasLetters } from "../src/match/terms.ts";
import type { MatchHeader } from "../src/match/views.ts";

/** Of the channel's matches, and as many of the caller's. An older one still has the button on its finale. */
const MOST_RECALLED = 25;

const NOT_THEIRS = "A replay is for those who played, and for the channel where it was played.";

const mayHave = ({ channelId, person }: Call, match: MatchHeader): boolean =>
  match.channelId === channelId || match.players.some(({ personId }) => personId === person.id);

/** The channel's, newest first; then the caller's that are over, and those that are not. */
async function matchesFor(call: Call): Promise<MatchHeader[]> {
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

async function hand({ service }: Call, match: MatchHeader): Promise<Answer> {
  const replay = await service.read.replay(match.id);
  if (!replay.ok) return replay;
  const opened = replay.value.letters.length;
  const isOpen = match.terms.exhibition || match.terms.openLetters;
  const post = isOpen ? `It holds ${counted(opened, "opened letter")}.` : "Its letters stay private.";
  return reply({
    content: [
      `🎞️ The replay of **${match.name}**. ${hasLetters(match.terms.press) ? post : ""}`.trim(),
      "To check the dice, run `fogbound verify FILE --hash HASH` on the `.json`, with the hash from the match's first post.",
    ].join("\n"),
    replay: replay.value,
  });
}

export const replay = defineCommand({
  name: "replay",
  description: "Get a finished match as files, to watch again or to verify",
  options: {
    match: {
      description: "Which match. By default, the latest to finish here, or else your latest",
      maxLength: 100,
      suggest: async (call, typing) =>
        (await matchesFor(call))
          .filter((match) => isFinished(match) && letters(labelOf(match)).includes(letters(typing)))
          .map((match) => ({ name: labelOf(match), value: match.id })),
    },
  },
  async run(call, { match: typed }) {
    const known = await matchesFor(call);
    if (typed === undefined) {
      const here = known.filter(({ channelId }) => channelId === call.channelId);
      const match = here.find(isFinished) ?? here[0] ?? known.find(isFinished) ?? known[0];
      return match
        ? hand(call, match)
        : refuse("I have no finished match from here, and none of yours. /match new starts one.");
    }
    const fitting = known.filter(
      (match) =>
        match.id === typed ||
        letters(labelOf(match)) === letters(typed) ||
        letters(match.name).includes(letters(typed)),
    );
    const [match, other] = fitting.some(isFinished) ? fitting.filter(isFinished) : fitting;
    if (!match)
      return refuse(`I found no match called “${oneLine(typed)}”. Choose one of the suggestions. ${NOT_THEIRS}`);
    return other ? refuse("That fits several matches. Choose one of the suggestions.") : hand(call, match);
  },
  controls: {
    async replay(call, { matchId }) {
      const match = await call.service.read.publicMatch(matchId);
      if (!match.ok) return match;
      return mayHave(call, match.value) ? hand(call, match.value) : refuse(NOT_THEIRS);
    },
  },
});
