import { type Answer, type Call, defineCommand, reply } from "../src/discord/interactions/command.ts";
import { chooseFinished, finishedChoices, matchesFor } from "../src/discord/interactions/finished-match.ts";
import { tryAgainIn } from "../src/discord/interactions/rationing.ts";
import { reviewMessage } from "../src/discord/messages/past.ts";
import { refuse } from "../src/games/result.ts";
import type { MatchHeader } from "../src/match/views.ts";

/** As much as a replay. */
const REVIEW_COST = 10;

async function theirMatches(call: Call): Promise<MatchHeader[]> {
  return (await matchesFor(call)).filter(({ players }) =>
    players.flatMap((player) => [player, ...(player.former ?? [])]).some(({ personId }) => personId === call.person.id),
  );
}

async function hand({ service, historian, person }: Call, matchId: string): Promise<Answer> {
  const waitMs = service.costly.spend(`review ${person.id}`, REVIEW_COST);
  if (waitMs > 0) return refuse(`You have asked for several reviews in a minute. ${tryAgainIn(waitMs)}`);
  const made = await service.past.review(historian, matchId, person.id);
  return made.ok ? reply(reviewMessage(made.value)) : made;
}

export const review = defineCommand({
  name: "review",
  description: "See which turns of a finished match mattered most, and what would have been better",
  options: {
    match: {
      description: "Which match. By default, your latest here, or else your latest",
      maxLength: 100,
      suggest: async (call, typing) => finishedChoices(await theirMatches(call), typing),
    },
  },
  async run(call, { match: typed }) {
    const words = { none: "You have finished no match to review.", whose: "A review is of a match that you played." };
    const match = chooseFinished(call, await theirMatches(call), typed, words);
    return match.ok ? hand(call, match.value.id) : match;
  },
  controls: { review: (call, { matchId }) => hand(call, matchId) },
});
