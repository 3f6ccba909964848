import { type ChannelType, RESTJSONErrorCodes as Code, DiscordAPIError, type REST, Routes } from "discord.js";
import { z } from "zod";
import type { CommunityRecord } from "../../community/kinds.ts";
import type { League } from "../../community/league/league.ts";
import { viewOf } from "../../community/league/view.ts";
import type { Table } from "../../community/queue/queue.ts";
import type { Result } from "../../games/result.ts";
import { type Guilds, Unavailable } from "../../jobs/community/guilds.ts";
import type { DeliveryResult } from "../../jobs/delivery.ts";
import type { Log } from "../../log.ts";
import type { Setup } from "../../match/lobby/setup.ts";
import type { Room } from "../../service/community/hostless.ts";
import type { Service } from "../../service/service.ts";
import type { Addresses } from "../../store/delivery/addresses.ts";
import { leagueCard } from "../community/league-card.ts";
import { noticeMessage } from "../community/notices.ts";
import { queueSetup } from "../community/queue-terms.ts";
import type { Message, Printer } from "../message.ts";
import { oneLine } from "../text/escape.ts";
import { Banned } from "./ban.ts";
import { deliveryResultOf } from "./delivery-result.ts";
import { changed } from "./edits.ts";
import { CAN_WAIT, madeSchema } from "./rest.ts";
import { startThread, THREAD_TYPES } from "./threads.ts";

const channelSchema = z.object({ type: z.int().transform((type): ChannelType => type) });
const activeSchema = z.object({
  threads: z.array(z.object({ id: z.string(), name: z.string(), parent_id: z.string().nullish() })),
});

const GONE: readonly unknown[] = [Code.UnknownMember, Code.UnknownUser];

export interface GuildsDeps {
  rest: REST;
  service: Service;
  addresses: Addresses;
  print: Printer;
  log: Log;
}

/** Over REST alone, so a worker needs no gateway. */
export class DiscordGuilds implements Guilds {
  readonly #deps: GuildsDeps;

  constructor(deps: GuildsDeps) {
    this.#deps = deps;
  }

  /** Only a privileged intent would tell of a leaver, so each person is asked after. */
  async goneFrom(guildId: string, people: readonly string[]): Promise<string[]> {
    const gone: string[] = [];
    for (const id of people) {
      await this.#deps.rest.get(Routes.guildMember(guildId, id), { headers: CAN_WAIT }).catch((error: unknown) => {
        if (GONE.includes(this.#codeOf(error))) gone.push(id);
      });
    }
    return gone;
  }

  isLost(threadId: string): Promise<boolean> {
    return this.#deps.rest.get(Routes.channel(threadId)).then(
      () => false,
      (error: unknown) => this.#codeOf(error) !== undefined,
    );
  }

  async threadFor(guildId: string, channelId: string, wanted: string): Promise<Room> {
    const { rest, service } = this.#deps;
    const name = oneLine(wanted);
    const refusal = (error: unknown): Room => ({
      hindrance: this.#codeOf(error) === Code.MaximumActiveThreads ? "threads" : "channel",
    });
    const found = await Promise.all([
      rest.get(Routes.channel(channelId)),
      rest.get(Routes.guildActiveThreads(guildId)),
    ]).catch(refusal);
    if (!Array.isArray(found)) return found;
    const type = THREAD_TYPES[channelSchema.parse(found[0]).type];
    if (type === undefined) return { hindrance: "channel" };
    for (const thread of activeSchema.parse(found[1]).threads) {
      const isOurs = thread.parent_id === channelId && thread.name === name;
      if (isOurs && !(await service.read.matchIn(thread.id))) return { threadId: thread.id };
    }
    return startThread(rest, channelId, name, type).then((threadId) => ({ threadId }), refusal);
  }

  async setupFor(guildId: string, table: Pick<Table, "pace" | "size">): Promise<Result<Setup>> {
    const { service } = this.#deps;
    return queueSetup(table, (await service.servers.rules(guildId)).defaults, service.now());
  }

  async send(record: CommunityRecord, index: number, signal: AbortSignal): Promise<DeliveryResult> {
    const { rest, addresses, service } = this.#deps;
    const [owed, message] = [record.owed[index], await noticeMessage(record, index, service)];
    if (!owed || !message) return "sent";
    const { nonce, channelId, personId } = owed;
    if (!personId) return this.#attempt(() => this.#post(channelId, message, nonce, signal));
    const known = await addresses.dmOf(personId);
    const direct = await this.#attempt(async () => {
      const dm =
        known ?? madeSchema.parse(await rest.post(Routes.userChannels(), { body: { recipient_id: personId } })).id;
      await this.#post(dm, message, nonce, signal);
    });
    if (direct !== "unreachable" && direct !== "refused") return direct;
    const mention = { ...message, content: `<@${personId}> ${message.content}`, mentions: [personId] };
    return this.#attempt(() => this.#post(channelId, mention, nonce, signal));
  }

  async showCard(league: League, signal: AbortSignal): Promise<{ result: DeliveryResult; posted?: string }> {
    const { rest, print } = this.#deps;
    const { channelId, card } = league;
    const message = leagueCard(viewOf(league));
    const old = card.messageId && Routes.channelMessage(channelId, card.messageId);
    const { left } = card;
    if (left) {
      const gone = await this.#attempt(() =>
        changed(rest.delete(Routes.channelMessage(left.channelId, left.messageId), { signal })),
      );
      if (gone === "later") return { result: gone };
    }
    let posted: string | undefined;
    const result = await this.#attempt(async () => {
      if (old && (await changed(rest.patch(old, { ...(await print(message)), headers: CAN_WAIT, signal })))) return;
      const id = await this.#post(channelId, message, card.nonce, signal);
      // One that is too old for another edit would stand there with old standings.
      if (old) await changed(rest.delete(old, { signal }));
      posted = id;
    });
    return { result, posted };
  }

  async #post(channelId: string, message: Message, nonce: string, signal: AbortSignal): Promise<string> {
    const { rest, print } = this.#deps;
    const body = { ...(await print(message)).body, nonce, enforce_nonce: true };
    return madeSchema.parse(await rest.post(Routes.channelMessages(channelId), { body, headers: CAN_WAIT, signal })).id;
  }

  async #attempt(request: () => Promise<unknown>): Promise<DeliveryResult> {
    try {
      await request();
      return "sent";
    } catch (err) {
      const fate = deliveryResultOf(err);
      if (fate !== "unreachable" && !(err instanceof Banned))
        this.#deps.log.warn({ err, fate }, "a message was not delivered");
      return fate;
    }
  }

  /** Discord's code for its considered refusal. Anything else is an outage, on which nothing may be decided. */
  #codeOf(err: unknown): unknown {
    if (err instanceof DiscordAPIError && ["unreachable", "refused"].includes(deliveryResultOf(err))) return err.code;
    if (!(err instanceof Banned)) this.#deps.log.warn({ err }, "a queue or a league could not ask Discord");
    throw new Unavailable();
  }
}
