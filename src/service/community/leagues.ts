import { goesOn, isDone, voidTable } from "../../community/league/advance.ts";
import {
  entrantOf,
  type League,
  type LeagueTerms,
  latestTables,
  MOST_KEPT,
  newLeague,
} from "../../community/league/league.ts";
import { type Actor, mayOrganise, moveLeague } from "../../community/league/organising.ts";
import { type LeagueView, viewOf } from "../../community/league/view.ts";
import { seedHash } from "../../games/random.ts";
import { gameFor } from "../../games/registry.ts";
import { ok, type Refusal, type Result, refuse } from "../../games/result.ts";
import { checkRules } from "../../match/rules-version.ts";
import { unlessUnreadable } from "../../store/records.ts";
import { Lines } from "../lines.ts";
import type { Quotas } from "../quotas.ts";
import type { CommunityDeps } from "./deps.ts";

export const UNKNOWN_LEAGUE = refuse("That league no longer exists, so nothing was changed.");

const taken = ({ name }: League): Refusal =>
  refuse(`This channel already has a league, ${name}: /league status shows it. Use another channel.`);

/** What people ask of leagues. Each league's job does the rest. It hands out views, and never a record. */
export class Leagues {
  readonly #deps: CommunityDeps;
  readonly #quotas: Quotas;
  /** By server, so that a command that is sent twice finds the league of the first. */
  readonly #lines = new Lines();

  constructor(deps: CommunityDeps, quotas: Quotas) {
    this.#deps = deps;
    this.#quotas = quotas;
  }

  /** Oldest first. */
  async in(guildId: string): Promise<LeagueView[]> {
    return (await this.#deps.store.community.leaguesIn(guildId)).map(viewOf);
  }

  /** Those that are on, in any server, and that they have not dropped out of. */
  async of(personId: string): Promise<LeagueView[]> {
    const records = await this.#deps.store.community.recordsOf(personId);
    const isIn = (league: League): boolean =>
      league.phase !== "over" && !(entrantOf(league, personId) ?? { out: true }).out;
    return records.flatMap((record) => (record.kind === "league" && isIn(record) ? viewOf(record) : []));
  }

  async view(id: League["id"]): Promise<Result<LeagueView>> {
    const league = await this.#deps.store.community.load(id);
    return league ? ok(viewOf(league)) : UNKNOWN_LEAGUE;
  }

  /** `name` is given the league's key, from which to make one up if its organiser gave none. */
  create({ name, ...terms }: Omit<LeagueTerms, "name"> & { name(key: string): string }): Promise<Result<LeagueView>> {
    const { admission, editor, now, newSeed } = this.#deps;
    return this.#lines.join(terms.guildId, async () => {
      const [live, spent] = await Promise.all([this.#live(terms.guildId), admission.overOpenings(terms.organiserId)]);
      const most = this.#quotas.server.leagues;
      const here = live.find(({ channelId }) => channelId === terms.channelId);
      if (most === 0) return refuse("Whoever runs this bot has turned leagues off.");
      if (here) return taken(here);
      if (live.length >= most)
        return refuse(`This server has as many leagues as this bot allows it at once: ${most}. Wait for one to end.`);
      if (spent) return spent;
      const key = seedHash(newSeed()).slice(0, 12);
      const fresh = newLeague(`league-${key}`, { ...terms, name: name(key) }, now());
      if (live.some((other) => other.name.toLowerCase() === fresh.name.toLowerCase()))
        return refuse(`This server has a league called ${fresh.name} already. Choose another name.`);
      const made = await editor.edit(fresh.id, (league) => ok(viewOf(league)), fresh);
      await admission.countOpening(terms.organiserId);
      await this.#dropOldest(terms.guildId);
      return made ?? UNKNOWN_LEAGUE;
    });
  }

  /** Applies one of the rules in `community/league/`, and gives the league as that left it. */
  async change(id: League["id"], rule: (league: League, now: number) => Result<void>): Promise<Result<LeagueView>> {
    const { editor, now } = this.#deps;
    const changed = await editor.edit(id, (league) => {
      const done = rule(league, now());
      return done.ok ? ok(viewOf(league)) : done;
    });
    return changed ?? UNKNOWN_LEAGUE;
  }

  /** As `change`, for its organiser or a moderator. */
  organise(
    id: League["id"],
    actor: Actor,
    rule: (league: League, now: number) => Result<void>,
  ): Promise<Result<LeagueView>> {
    return this.change(id, (league, now) => {
      const may = mayOrganise(league, actor);
      return may.ok ? rule(league, now) : may;
    });
  }

  move({ id, guildId }: LeagueView, actor: Actor, channelId: string): Promise<Result<LeagueView>> {
    return this.#lines.join(guildId, async () => {
      const here = (await this.#live(guildId)).find((other) => other.channelId === channelId && other.id !== id);
      return this.organise(id, actor, (league, now) => (here ? taken(here) : moveLeague(league, channelId, now)));
    });
  }

  /** Ends a table that holds its round up. One whose match cannot be ended, or scored, counts as drawn by all. */
  async callOff(id: League["id"], actor: Actor, matchId: string): Promise<Result<unknown>> {
    const view = await this.organise(id, actor, () => ok(undefined));
    if (!view.ok) return view;
    const { stalled } = view.value.tables.find((table) => table.matchId === matchId) ?? {};
    if (!stalled) return refuse("That table no longer holds the league up, so nothing was changed.");
    const closed = await this.#deps.committer.run(matchId, { type: "call-off" }).catch(unlessUnreadable);
    if (closed && (await this.#canScore(matchId))) return closed;
    return this.change(id, (league, now) => {
      const table = latestTables(league).find((it) => it.matchId === matchId && it.stalled);
      return ok(table && voidTable(league, table, now));
    });
  }

  async #canScore(matchId: string): Promise<boolean> {
    const { match } = (await this.#deps.store.matches.load(matchId)) ?? {};
    return match !== undefined && checkRules(match, gameFor(match)).ok;
  }

  /** Each command reads all of a server's leagues, so only the latest that are over are kept. */
  async #dropOldest(guildId: string): Promise<void> {
    const { community } = this.#deps.store;
    for (const { id } of (await community.leaguesIn(guildId)).filter(isDone).slice(0, -MOST_KEPT))
      await community.edit(id, ok, { isSpent: isDone });
  }

  async #live(guildId: string): Promise<League[]> {
    const all = await this.#deps.store.community.leaguesIn(guildId);
    return all.filter(goesOn);
  }
}
