import type { Hindrance } from "../community/record.ts";
import { ok, type Refusal, type Result, refuse } from "../games/result.ts";
import { DIRECT } from "../match/direct.ts";
import type { Joiner } from "../match/match.ts";
import type { Load } from "../store/limits/tallies.ts";
import type { Store } from "../store/store.ts";
import { DAY, HOUR } from "../time/units.ts";
import { Lines } from "./lines.ts";
import type { Quotas } from "./quotas.ts";
import { hashOf } from "./tokens.ts";

export interface Opening {
  hostId: string;
  guildId: string;
  exhibition: boolean;
}

const some = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** The count outlasts /privacy delete by up to a day, so it is not kept under an id. */
const openingsOf = (hostId: string): string => hashOf(`openings ${hostId}`);

export const allowsExhibitions = ({ person, server, bot }: Quotas): boolean =>
  Math.min(person.exhibitions, server.exhibitions, bot.exhibitions) > 0;

function overExhibitions({ exhibitions }: Load, quotas: Quotas): Refusal | undefined {
  const { person, server, bot } = quotas;
  if (!allowsExhibitions(quotas))
    return refuse("Whoever runs this bot has turned exhibitions off. /match new starts a match for people.");
  if (exhibitions.person >= person.exhibitions) {
    return refuse(
      `You have ${some(exhibitions.person, "exhibition")} running, and this bot allows you ${person.exhibitions} at once. Wait for one to end, or use /match cancel in its channel.`,
    );
  }
  if (exhibitions.server >= server.exhibitions)
    return refuse(`This bot allows a server ${some(server.exhibitions, "exhibition")} at once. Wait for one to end.`);
  if (exhibitions.bot >= bot.exhibitions)
    return refuse("I am running all the exhibitions that I can, over all my servers. Try again later.");
  return undefined;
}

function overMatches({ matches }: Load, { server, bot }: Quotas, guildId: string): Refusal | undefined {
  if (guildId !== DIRECT && matches.server >= server.matches) {
    return refuse(
      `This bot allows a server ${some(server.matches, "match", "matches")} at once, lobbies included. Wait for one to end, or ask a moderator to /mod cancel one.`,
    );
  }
  if (matches.bot >= bot.matches)
    return refuse("I am hosting all the matches that I can, over all my servers. Try again later.");
  return undefined;
}

/**
 * Holds people, servers and the bot to their quotas. One person's requests are taken in turn. Different people's are
 * not, so several who ask in the same instant can each take the last place.
 */
export class Admission {
  readonly #store: Store;
  readonly #quotas: Quotas;
  readonly #lines = new Lines();

  constructor(store: Store, quotas: Quotas) {
    this.#store = store;
    this.#quotas = quotas;
  }

  /** Gives `seat` the person with their own settings, if they have room for another match. */
  toSeat<T>(joiner: Joiner, seat: (person: Joiner) => Promise<Result<T>>, matchId?: string): Promise<Result<T>> {
    return this.#lines.join(`seat ${joiner.id}`, async () => {
      const person = await this.withRoom(joiner, matchId);
      return person.ok ? seat(person.value) : person;
    });
  }

  toOpen<T>({ hostId, guildId, exhibition }: Opening, open: () => Promise<Result<T>>): Promise<Result<T>> {
    return this.#lines.join(`open ${hostId}`, async () => {
      const [load, spent] = await Promise.all([this.#store.tallies.load(guildId, hostId), this.overOpenings(hostId)]);
      const over =
        (exhibition && overExhibitions(load, this.#quotas)) || overMatches(load, this.#quotas, guildId) || spent;
      if (over) return over;
      const opened = await open();
      if (opened.ok) await this.countOpening(hostId);
      return opened;
    });
  }

  /** As `toOpen` would refuse, for an opener that waits and tries again. */
  async hindrance({ hostId, guildId, exhibition }: Opening): Promise<Hindrance | undefined> {
    const load = await this.#store.tallies.load(guildId, hostId);
    if (overMatches(load, this.#quotas, guildId)) return "bot-limit";
    return exhibition && overExhibitions(load, this.#quotas) ? "exhibitions" : undefined;
  }

  async overOpenings(hostId: string): Promise<Refusal | undefined> {
    const { openingsADay } = this.#quotas.person;
    const waitMs = await this.#store.calls.wait(openingsOf(hostId), openingsADay);
    if (waitMs === 0) return undefined;
    return refuse(
      `You have opened ${some(openingsADay, "match", "matches")} within a day, which is the most. You can open another within ${some(Math.ceil(waitMs / HOUR), "hour")}, and join others' now.`,
    );
  }

  /** It never fails: what was opened is stored by now, and its host must be told so. */
  async countOpening(hostId: string): Promise<void> {
    await this.#store.calls.count(openingsOf(hostId), this.#quotas.person.openingsADay, DAY).catch(() => {});
  }

  async withRoom(joiner: Joiner, matchId?: string): Promise<Result<Joiner>> {
    const { matches, people, tallies } = this.#store;
    const most = this.#quotas.person.matches;
    const [live, left, reminders] = await Promise.all([
      matches.liveOf(joiner.id),
      tallies.desertedBy(joiner.id),
      people.reminders(joiner.id),
    ]);
    const deserted = left.filter((id) => id !== matchId).length;
    if (live.length + deserted < most) return ok({ ...joiner, ...(reminders && { reminders }) });
    if (deserted === 0) {
      return refuse(
        `You are in ${some(live.length, "match", "matches")}, which is the most at once. Finish or leave one first.`,
      );
    }
    return refuse(
      `You can have ${some(most, "match", "matches")} at once. You are in ${live.length}, and ${deserted} that you left to the computers ${deserted === 1 ? "is" : "are"} still running. Wait for one to end.`,
    );
  }
}
