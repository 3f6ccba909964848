import type { League } from "../../../community/league/league.ts";
import { type Actor, organises } from "../../../community/league/organising.ts";
import type { LeagueView } from "../../../community/league/view.ts";
import { ok, type Result, refuse } from "../../../games/result.ts";
import { UNKNOWN_LEAGUE } from "../../../service/community/leagues.ts";
import { listed } from "../../text/phrases.ts";
import {
  type Answer,
  type Call,
  type Command,
  type Control,
  defineCommand,
  type Given,
  type Options,
  type Press,
} from "../command.ts";
import { matchAtHand } from "../which-match.ts";

export const actorOf = ({ person, guild }: Call): Actor => ({
  id: person.id,
  ...(guild?.moderator && { moderates: guild.id }),
});

export const isLeagueId = (id: string | undefined): id is League["id"] => id?.startsWith("league-") ?? false;

const isPartOf = ({ organiserId, rows }: LeagueView, id: string): boolean =>
  organiserId === id || rows.some(({ personId }) => personId === id);

/** The server's leagues that the caller can see, is in, or may organise: the newest first. */
async function leaguesFor(call: Call): Promise<LeagueView[]> {
  const { service, guild, person } = call;
  const all = guild ? await service.leagues.in(guild.id) : [];
  const isTheirs = (league: LeagueView): boolean => organises(league, actorOf(call)) || isPartOf(league, person.id);
  return all.filter((league) => guild?.sees(league.channelId) || isTheirs(league)).reverse();
}

const isOn = ({ phase }: LeagueView): boolean => phase !== "over";

const fitting = (leagues: readonly LeagueView[], typed: string): LeagueView[] =>
  leagues.filter(({ id, name }) => id === typed || name.toLowerCase().includes(typed.trim().toLowerCase()));

/** The one that is named, or else this table's, this channel's, the caller's own, the only one that is on, or the latest. */
export async function leagueMeant(call: Call, typed?: string): Promise<Result<LeagueView>> {
  const { guild, channelId } = call;
  if (!guild) return refuse("A league belongs to a server, so use this in one of its channels.");
  const [all, match] = await Promise.all([leaguesFor(call), matchAtHand(call)]);
  const here = [channelId, guild.parentId?.()];
  const tiers =
    typed === undefined
      ? [
          all.filter(({ id }) => match?.openedBy?.id === id),
          all.filter((league) => isOn(league) && here.includes(league.channelId)),
          all.filter((league) => isOn(league) && isPartOf(league, call.person.id)),
          all.filter(isOn),
          all.filter((league) => league.channelId === channelId).slice(0, 1),
          all.slice(0, 1),
        ]
      : [
          all.filter(({ name }) => name.toLowerCase() === typed.trim().toLowerCase()).filter(isOn),
          fitting(all, typed).filter(isOn),
          fitting(all, typed),
        ];
  const [league, ...others] = tiers.find((tier) => tier.length > 0) ?? [];
  if (!league)
    return refuse(
      typed === undefined
        ? "This server has no league. /league new opens one."
        : `There is no league called “${typed}” here.`,
    );
  if (others.length === 0) return ok(league);
  return refuse(
    `That could be ${listed([league, ...others].slice(0, 5).map(({ name }) => name))}. Use it in the league's channel, or choose one in “league”.`,
  );
}

interface LeagueCommand<O extends Options> extends Omit<Command<O>, "run"> {
  run(call: Call, league: LeagueView, options: Given<O>): Promise<Answer>;
}

export const inLeague = <const O extends Options>({ run, ...spec }: LeagueCommand<O>): Command =>
  defineCommand<Options>({
    ...spec,
    options: {
      ...spec.options,
      league: {
        description: "Which league (default: this channel's)",
        suggest: async (call, typing) =>
          fitting(await leaguesFor(call), typing).map((league) => ({
            name: `${league.name}${isOn(league) ? "" : " (over)"}`,
            value: league.id,
          })),
      },
    },
    async run(call, options) {
      const league = await leagueMeant(call, options.league);
      return league.ok ? run(call, league.value, options as Given<O>) : league;
    },
  });

/** Its button names the league in a match's place. */
export const onLeague =
  (run: (call: Call, league: LeagueView, press: Press) => Promise<Answer>): Control =>
  async (call, press) => {
    const league = isLeagueId(press.matchId) ? await call.service.leagues.view(press.matchId) : UNKNOWN_LEAGUE;
    return league.ok ? run(call, league.value, press) : league;
  };
