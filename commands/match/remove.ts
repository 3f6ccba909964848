import { say } from "../../src/discord/command.ts";
import { escapeLine } from "../../src/discord/escape.ts";
import { playerName } from "../../src/discord/who.ts";
import { refuse } from "../../src/games/result.ts";
import type { Player, PublicMatch } from "../../src/match/views.ts";
import { begins } from "../pins.ts";
import { inMatch, matchAtHand, UNFIT } from "../which-match.ts";

const guests = (match: PublicMatch | undefined, typed: string): Player[] =>
  (match?.players ?? []).filter(
    (player) =>
      player.kind === "person" &&
      player.personId !== match?.hostId &&
      (typed.replace(/[<@>]/g, "") === player.personId ||
        begins(player.name, typed) ||
        player.seat === typed.toLowerCase()),
  );

export const matchRemove = inMatch({
  name: "match remove",
  description: "Remove someone from the lobby that you host",
  options: {
    person: {
      description: "Who",
      required: true,
      suggest: async (call, typing) =>
        guests(await matchAtHand(call), typing).map((player) => ({
          name: playerName(player) || player.seat,
          value: player.personId ?? "",
        })),
    },
  },
  misfit: ({ match }) => (match.phase === "lobby" ? 0 : UNFIT),
  async run({ service, person }, { matchId }, { person: typed }) {
    const match = await service.read.publicMatch(matchId);
    if (!match.ok) return match;
    const [guest, namesake] = guests(match.value, typed);
    if (!guest?.personId || namesake)
      return refuse(`“${typed}” does not name one guest in this lobby. Choose from the suggestions.`);
    const removed = await service.apply(matchId, { type: "remove", by: person.id, personId: guest.personId });
    return removed.ok ? say(`${escapeLine(guest.name)} is out of **${removed.value.name}**.`) : removed;
  },
});
