import { makeControlId, selectRow } from "../src/discord/controls.ts";
import { type Answer, type Call, defineCommand, update } from "../src/discord/interactions/command.ts";
import { begins } from "../src/discord/interactions/pins.ts";
import { matchAtHand } from "../src/discord/interactions/which-match.ts";
import { BRAND_COLOUR } from "../src/discord/messages/lobby-card.ts";
import { presenterOf } from "../src/discord/presenters.ts";
import { GAMES } from "../src/games/registry.ts";
import { refuse } from "../src/games/result.ts";

/** Rules belong to no match or turn. */
export const ANY_MATCH = { id: "", turn: 0 };

const TOPICS = GAMES.flatMap(({ id, title }) =>
  presenterOf({ game: id }).rules.map((topic) => ({ ...topic, game: id, gameTitle: title })),
);

/** The game at hand comes first. */
async function topicsFor(call: Call, typed: string): Promise<typeof TOPICS> {
  const game = (await matchAtHand(call))?.game;
  const fitting = TOPICS.filter(({ name, title }) => begins(name, typed) || begins(title, typed));
  const exact = TOPICS.filter(({ name }) => name === typed);
  return (exact.length > 0 ? exact : fitting).sort((a, b) => Number(b.game === game) - Number(a.game === game));
}

async function show(call: Call, typed: string): Promise<Answer> {
  const [topic] = await topicsFor(call, typed);
  if (!topic)
    return refuse(`The rules have no topic “${typed}”. Choose from: ${TOPICS.map(({ name }) => name).join(", ")}.`);
  const others = TOPICS.map(({ name, title, gameTitle }) => ({ label: title, value: name, description: gameTitle }));
  return update({
    embeds: [
      {
        title: topic.title,
        description: topic.lines.join("\n"),
        color: BRAND_COLOUR,
        footer: { text: topic.gameTitle },
      },
    ],
    rows: selectRow(makeControlId("rules", ANY_MATCH), "Another topic", others),
  });
}

export const rules = defineCommand({
  name: "rules",
  description: "How the game works",
  options: {
    topic: {
      description: "What about",
      suggest: async (call, typing) =>
        (await topicsFor(call, typing)).map(({ name, title }) => ({ name: title, value: name })),
    },
  },
  run: (call, { topic = "" }) => show(call, topic),
  controls: { rules: (call, { values: [topic = ""] }) => show(call, topic) },
});
