import type { Redis } from "ioredis";
import { isLive, type Match, peopleOf } from "../../match/match.ts";
import { keys } from "../keys.ts";

/** What is open just now. */
export interface Load {
  matches: { server: number; bot: number };
  exhibitions: { person: number; server: number; bot: number };
}

const exhibitionSets = (guildId: string, hostId: string): [string, string, string] => [
  keys.exhibitions("bot"),
  keys.exhibitions(`server:${guildId}`),
  keys.exhibitions(`person:${hostId}`),
];

/** The sets in which a match counts against quotas. Each commit keeps them in step. */
export function talliesOf(match: Match): string[] {
  if (!isLive(match)) return [];
  if (match.terms.exhibition) return [keys.live, ...exhibitionSets(match.guildId, match.hostId)];
  return [keys.live, ...(peopleOf(match).length === 0 ? Object.keys(match.holders).map(keys.deserted) : [])];
}

export class Tallies {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    this.#redis = redis;
  }

  async load(guildId: string, hostId: string): Promise<Load> {
    const redis = this.#redis;
    const [ofBot, ofServer, ofPerson] = exhibitionSets(guildId, hostId);
    const [places, live, bot, server, person] = await Promise.all([
      redis.zcount(keys.places(guildId), "+inf", "+inf"),
      redis.scard(keys.live),
      redis.scard(ofBot),
      redis.scard(ofServer),
      redis.scard(ofPerson),
    ]);
    return { matches: { server: places, bot: live }, exhibitions: { person, server, bot } };
  }

  /** The running matches that they have had a seat in, and in which no person is left. */
  desertedBy(personId: string): Promise<string[]> {
    return this.#redis.smembers(keys.deserted(personId));
  }
}
