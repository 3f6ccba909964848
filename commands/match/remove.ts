import { type Call, type Choice, say } from "../../src/discord/interactions/command.ts";
import { begins, LABEL_JOINT, makePinned } from "../../src/discord/interactions/pins.ts";
import { holderReadings } from "../../src/discord/interactions/readings.ts";
import { inMatch, UNUSABLE } from "../../src/discord/interactions/which-match.ts";
import { escapeLine } from "../../src/discord/text/escape.ts";
import { playerName } from "../../src/discord/text/who.ts";
import { refuse } from "../../src/games/result.ts";
import { wrongPhase } from "../../src/match/seats/guards.ts";

async function guests({ service, person, guild, channelId }: Call, typing: string): Promise<Choice[]> {
  return (await service.read.matchesOf(person.id))
    .filter(({ match }) => match.phase === "lobby" && match.hostId === person.id)
    .filter(({ match }) => !guild || match.channelId === channelId)
    .flatMap(({ match }) =>
      match.players
        .filter(({ personId, name }) => personId && personId !== person.id && begins(name, typing))
        .map((player) => ({
          name: [playerName(player), player.seat, guild ? "" : match.name].filter(Boolean).join(LABEL_JOINT),
          value: makePinned(player.personId ?? "", match),
        })),
    );
}

export const matchRemove = inMatch({
  name: "match remove",
  description: "Remove someone from the lobby that you host",
  options: { person: { description: "Who", required: true, suggest: guests, readings: holderReadings } },
  mismatch: ({ match }) => (match.phase === "lobby" ? 0 : UNUSABLE),
  async run({ service, person }, { matchId }, { person: typed }) {
    const match = await service.read.publicMatch(matchId);
    if (!match.ok) return match;
    if (match.value.phase !== "lobby") return wrongPhase(match.value);
    const guest = match.value.players.find(({ personId }) => personId === typed);
    if (!guest?.personId)
      return refuse(`“${typed}” does not name one guest in this lobby. Choose from the suggestions.`);
    const removed = await service.apply(matchId, { type: "remove", by: person.id, personId: guest.personId });
    return removed.ok ? say(`${escapeLine(guest.name)} is out of **${removed.value.name}**.`) : removed;
  },
});
