import { defineCommand, reply, say } from "../../src/discord/command.ts";
import { button, makeControlId, rowsOf } from "../../src/discord/controls.ts";
import { BRAND_COLOUR } from "../../src/discord/lobby-card.ts";
import { paginate } from "../../src/discord/pages.ts";
import { stamp } from "../../src/discord/phrases.ts";
import type { Brief } from "../../src/match/views.ts";

function standing({ match, out, ready }: Brief): string {
  if (out) return "you are out";
  return `turn ${match.turn}, due ${stamp(match.deadline, "R")}, ${ready ? "you are ready" : "**waiting for you**"}`;
}

export const matchList = defineCommand({
  name: "match list",
  description: "See all your matches, and which are waiting for you",
  options: {},
  async run({ service, person }) {
    const mine = await service.read.matchesOf(person.id);
    if (mine.length === 0) return say("You are in no match. Start one in a server's channel with `/match new`.");
    const lines = mine.map(
      ({ match, brief }) =>
        `**${match.name}** in <#${match.channelId}>: ${brief.ok ? standing(brief.value) : "in the lobby"}`,
    );
    return reply({
      embeds: paginate([{ heading: "Your matches", lines }]).map((description) => ({
        description,
        color: BRAND_COLOUR,
      })),
      rows: rowsOf(
        mine.flatMap(({ match, brief }) => (brief.ok ? button(match.name, makeControlId("my-turn", match)) : [])),
      ),
    });
  },
});
