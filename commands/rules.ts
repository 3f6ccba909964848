import { makeControlId, selectRow } from "../src/discord/controls.ts";
import { type Answer, type Call, defineCommand, update } from "../src/discord/interactions/command.ts";
import { begins } from "../src/discord/interactions/pins.ts";
import { matchAtHand } from "../src/discord/interactions/which-match.ts";
import { BRAND_COLOUR } from "../src/discord/messages/lobby/lobby-card.ts";
import type { Topic } from "../src/discord/presenter.ts";
import { presenterOf } from "../src/discord/presenters.ts";
import { GAMES } from "../src/games/registry.ts";
import { refuse } from "../src/games/result.ts";
import type { PublicMatch } from "../src/match/views.ts";

/** For rules that belong to no match. */
export const ANY_MATCH = { id: "", turn: 0 };

type Entry = Topic & { game: string; gameTitle: string; of?: string };

/** The game of the match at hand has that match's rules. */
function entriesFor(match?: PublicMatch): Entry[] {
  return GAMES.flatMap(({ id, title }) => {
    const own = match?.game === id ? match : undefined;
    return presenterOf({ game: id })
      .rules(own)
      .map((topic) => ({ ...topic, game: id, gameTitle: title, of: own?.name }));
  });
}

/** The game at hand comes first. */
function fitting(entries: readonly Entry[], typed: string): Entry[] {
  const begun = entries.filter(({ name, title }) => begins(name, typed) || begins(title, typed));
  const exact = entries.filter(({ name }) => name === typed);
  return (exact.length > 0 ? exact : begun).sort((a, b) => Number(!a.of) - Number(!b.of));
}

/** A menu keeps to the match that it was opened for. */
async function matchFor(call: Call, matchId = ""): Promise<PublicMatch | undefined> {
  const named = matchId ? await call.service.read.publicMatch(matchId) : undefined;
  return named?.ok ? named.value : matchAtHand(call);
}

function show(match: PublicMatch | undefined, typed: string): Answer {
  const entries = entriesFor(match);
  const [topic] = fitting(entries, typed);
  if (!topic)
    return refuse(`The rules have no topic “${typed}”. Choose from: ${entries.map(({ name }) => name).join(", ")}.`);
  const others = entries.map(({ name, title, gameTitle }) => ({ label: title, value: name, description: gameTitle }));
  return update({
    embeds: [
      {
        title: topic.title,
        description: topic.lines.join("\n"),
        color: BRAND_COLOUR,
        footer: { text: topic.of ? `${topic.gameTitle}, as played in ${topic.of}` : topic.gameTitle },
      },
    ],
    rows: selectRow(makeControlId("rules", match ?? ANY_MATCH), "Another topic", others),
  });
}

export const rules = defineCommand({
  name: "rules",
  description: "How the game works",
  options: {
    topic: {
      description: "What about",
      suggest: async (call, typing) =>
        fitting(entriesFor(await matchAtHand(call)), typing).map(({ name, title }) => ({ name: title, value: name })),
    },
  },
  run: async (call, { topic = "" }) => show(await matchAtHand(call), topic),
  controls: { rules: async (call, { matchId, values: [topic = ""] }) => show(await matchFor(call, matchId), topic) },
});
