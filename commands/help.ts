import { button, makeControlId, rowsOf } from "../src/discord/controls.ts";
import { type Call, defineCommand, reply } from "../src/discord/interactions/command.ts";
import { matchAtHand } from "../src/discord/interactions/which-match.ts";
import { type Help, matchHelp, noMatchHelp, severalHelp } from "../src/discord/messages/help.ts";
import { BRAND_COLOUR } from "../src/discord/messages/lobby/lobby-card.ts";
import { ANY_MATCH } from "./rules.ts";

async function helpFor(call: Call): Promise<Help> {
  const { service, person, guild } = call;
  const mine = guild ? [] : await service.read.matchesOf(person.id);
  if (mine.length > 1) return severalHelp(mine);
  const match = await matchAtHand(call);
  if (!match) return noMatchHelp(guild !== undefined);
  return matchHelp(match, person.id, await service.read.snapshot(match.id, person.id));
}

export const help = defineCommand({
  name: "help",
  description: "What you can do now",
  options: {},
  async run(call) {
    const { title, lines, buttons } = await helpFor(call);
    return reply({
      embeds: [{ title, description: lines.join("\n"), color: BRAND_COLOUR }],
      rows: rowsOf([...buttons, button("Rules", makeControlId("rules", ANY_MATCH))]),
    });
  },
});
