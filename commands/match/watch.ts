import { defineCommand, reply, say } from "../../src/discord/interactions/command.ts";
import { openMatch, whereabouts } from "../../src/discord/interactions/hosting/open-match.ts";
import { tryAgainIn } from "../../src/discord/interactions/rationing.ts";
import { storyMessage } from "../../src/discord/messages/recap.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { parseGame } from "../../src/discord/terms/setup.ts";
import { ownTerms, SHARED } from "../../src/discord/terms/table.ts";
import { slashOptions } from "../../src/discord/terms/term.ts";
import { GAMES } from "../../src/games/registry.ts";
import { ok, refuse } from "../../src/games/result.ts";
import { EXHIBITION_TERMS } from "../../src/match/terms.ts";
import { makeDuration, parseTurnLength } from "../../src/time/duration.ts";
import { modelOptions, parseModel } from "./model.ts";

export const matchWatch = defineCommand({
  name: "match watch",
  description: "Have computers play each other in this channel, with nothing hidden from you",
  options: {
    pace: {
      description: `How long a turn lasts, such as 30s or 5m (default: ${makeDuration(EXHIBITION_TERMS.turnMs)})`,
      maxLength: 60,
    },
    game: SHARED.game,
    thread: SHARED.thread,
    ...slashOptions(ownTerms(GAMES[0])),
    bots: { ...SHARED.bots, description: "Which computer players take the seats" },
    model: { ...modelOptions.model, description: "A language model to take one of the seats" },
    persona: modelOptions.persona,
    ...slashOptions(ownTerms(...GAMES.slice(1))),
  },
  async run(call, typed) {
    const game = parseGame(typed);
    if (!game.ok) return game;
    const pace = typed.pace === undefined ? ok(EXHIBITION_TERMS.turnMs) : parseTurnLength(typed.pace);
    if (!pace.ok) return pace;
    const star = typed.model || typed.persona ? parseModel(call, typed.model, typed.persona) : ok(undefined);
    if (!star.ok) return star;
    const terms = { ...EXHIBITION_TERMS, turnMs: pace.value };
    const made = await openMatch(call, { ...game.value, terms }, { thread: typed.thread, star: star.value });
    if (!made.ok) return made;
    const where = whereabouts(call, made.value);
    return say(
      `**${made.value.name}** has begun${where}, with a ${presenterOf(made.value).words.turn} every ${makeDuration(pace.value)}. \`/match cancel\`${where && " there"} stops it.`,
    );
  },
  controls: {
    async story({ service, person }, { matchId, turn }) {
      // It plays the log again.
      const waitMs = service.costly.spend(`past ${person.id}`);
      if (waitMs > 0) return refuse(`You have read many full stories in a minute. ${tryAgainIn(waitMs)}`);
      const story = await service.read.story(matchId, turn);
      return story.ok ? reply(storyMessage(story.value.match, story.value.backstage)) : story;
    },
  },
});
