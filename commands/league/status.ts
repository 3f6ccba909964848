import { leaguePanel } from "../../src/discord/community/league-panel.ts";
import { reply, update } from "../../src/discord/interactions/command.ts";
import { actorOf, inLeague, onLeague } from "../../src/discord/interactions/hosting/which-league.ts";

export const leagueStatus = inLeague({
  name: "league status",
  description: "See a league's standings and tables, and what it is waiting for",
  options: {},
  run: async (call, league) => reply(leaguePanel(league, actorOf(call))),
  controls: {
    "league-status": onLeague(async (call, league, { args: [page] }) =>
      (page === undefined ? reply : update)(leaguePanel(league, actorOf(call), Number(page))),
    ),
  },
});
