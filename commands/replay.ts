import { type Answer, type Call, defineCommand, reply } from "../src/discord/interactions/command.ts";
import { chooseFinished, finishedChoices, matchesFor } from "../src/discord/interactions/finished-match.ts";
import { counted } from "../src/discord/text/phrases.ts";
import { refuse } from "../src/games/result.ts";
import { hasLetters } from "../src/match/terms.ts";
import type { MatchHeader } from "../src/match/views.ts";

const NOT_THEIRS = "A replay is for those who played, and for the channel where it was played.";

const mayHave = ({ channelId, person }: Call, match: MatchHeader): boolean =>
  match.channelId === channelId || match.players.some(({ personId }) => personId === person.id);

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
      suggest: async (call, typing) => finishedChoices(await matchesFor(call), typing),
    },
  },
  async run(call, { match: typed }) {
    const none = "I have no finished match from here, and none of yours.";
    const match = chooseFinished(call, await matchesFor(call), typed, { none, whose: NOT_THEIRS });
    return match.ok ? hand(call, match.value) : match;
  },
  controls: {
    async replay(call, { matchId }) {
      const match = await call.service.read.publicMatch(matchId);
      if (!match.ok) return match;
      return mayHave(call, match.value) ? hand(call, match.value) : refuse(NOT_THEIRS);
    },
  },
});
