import { signUp, withdraw } from "../../src/community/league/entrants.ts";
import type { LeagueView } from "../../src/community/league/view.ts";
import { boldTitle, leagueControl } from "../../src/discord/community/league-words.ts";
import { button, rowsOf } from "../../src/discord/controls.ts";
import { type Answer, type Call, reply, say, update } from "../../src/discord/interactions/command.ts";
import { inLeague, onLeague } from "../../src/discord/interactions/hosting/which-league.ts";
import { OPEN_LETTERS } from "../../src/discord/messages/lobby/lobby-card.ts";
import { type Result, refuse } from "../../src/games/result.ts";
import { hashOf, newToken } from "../../src/service/tokens.ts";
import { directions, NO_API } from "../agent/join.ts";

/** Its buttons come by DM too, where nothing shows that someone is still in its server. */
async function enter(
  { service, person, guild }: Call,
  league: LeagueView,
  tokenHash?: string,
): Promise<Result<LeagueView>> {
  if (guild?.id !== league.guildId) return refuse(`You can enter ${league.name} only from its server.`);
  return service.leagues.change(league.id, (it) => signUp(it, person, tokenHash));
}

const fromWhen = ({ phase }: LeagueView): string => (phase === "playing" ? ", from its next round" : "");

async function join(call: Call, before: LeagueView): Promise<Answer> {
  const league = await enter(call, before);
  if (!league.ok) return league;
  const warning = league.value.setup.terms.openLetters ? `\n${OPEN_LETTERS}` : "";
  return say(
    `You are in ${boldTitle(league.value)}${fromWhen(league.value)}. Each round I seat you, and DM you your turns.${warning}`,
  );
}

export const leagueJoin = inLeague({
  name: "league join",
  description: "Sign up for a league",
  options: {},
  run: join,
  controls: { "league-join": onLeague(join) },
});

async function enterAgent(call: Call, before: LeagueView, isSure: boolean): Promise<Answer> {
  const { person, publicUrl } = call;
  if (!publicUrl) return NO_API;
  const own = before.rows.find(({ personId, out }) => personId === person.id && !out);
  if (own && !isSure) {
    const result = own.kind === "agent" ? "A new token stops its present one." : "Your agent would play in your place.";
    return reply({
      content: `You have an entry in ${boldTitle(before)} already. ${result}`,
      rows: rowsOf([button("Make a token", leagueControl("league-agent", before, "sure"), "danger")]),
    });
  }
  const token = newToken(before.id.slice("league-".length));
  const league = await enter(call, before, hashOf(token));
  if (!league.ok) return league;
  const lead = `Your agent is in ${boldTitle(league.value)}${own ? "" : fromWhen(league.value)}. One token opens its seat at each of its tables in turn:`;
  const tail = "Until it has a table, each call gets a 503. After one ends, go on calling until the next begins.";
  return say([lead, ...directions(token, publicUrl, "`/league agent` stops it and makes another."), tail].join("\n"));
}

export const leagueAgent = inLeague({
  name: "league agent",
  description: "Enter your own program in a league, and get its token",
  options: {},
  run: (call, league) =>
    enterAgent(
      call,
      league,
      league.rows.some(({ personId, kind }) => personId === call.person.id && kind === "agent"),
    ),
  controls: { "league-agent": onLeague((call, league, { args: [sure] }) => enterAgent(call, league, sure === "sure")) },
});

/** Once it is being played, a slip of the finger could cost a round, so it takes a second press. */
async function leave({ service, person }: Call, before: LeagueView, isSure: boolean): Promise<Answer> {
  const own = before.rows.find(({ personId, out }) => personId === person.id && !out);
  const table = before.tables.find(
    ({ entrants, threadId, result }) => own && entrants.includes(own.number) && threadId && !result,
  );
  const seat = table
    ? ` Your match in <#${table.threadId}> goes on, and counts, unless you \`/match leave\` there.`
    : "";
  if (own && before.phase === "playing" && !isSure) {
    return reply({
      content: `Drop out of ${boldTitle(before)}? You keep your points, and get no further table.${seat}`,
      rows: rowsOf([button("Drop out of the league", leagueControl("league-leave", before, "sure"), "danger")]),
    });
  }
  const league = await service.leagues.change(before.id, (it) => withdraw(it, person.id));
  return league.ok ? update({ content: `You have dropped out of ${boldTitle(league.value)}.${seat}` }) : league;
}

export const leagueLeave = inLeague({
  name: "league leave",
  description: "Drop out of a league, or take your agent out",
  options: {},
  run: (call, league) => leave(call, league, false),
  controls: { "league-leave": onLeague((call, league, { args: [sure] }) => leave(call, league, sure === "sure")) },
});
