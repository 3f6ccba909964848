import { once } from "node:events";
import {
  type APIMessage,
  Client,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  InteractionType,
  Options,
  type RESTOptions,
} from "discord.js";
import type { Meters } from "../../ops/meters.ts";
import { repeat } from "../../repeat.ts";
import { BEAT_EVERY } from "../../store/heartbeat.ts";
import type { Store } from "../../store/store.ts";
import { onDirectMessage } from "../interactions/direct-message.ts";
import { onInteraction, type RouterDeps } from "../interactions/router.ts";
import { watchTaps } from "../interactions/second-tap.ts";
import { GatewayHeartbeat } from "./heartbeat.ts";
import { awaitLogin, complaintAbout } from "./logins.ts";
import { registerCommands } from "./register.ts";
import { forgettingFarLimits } from "./rest.ts";

export interface Gateway {
  applicationId: string;
  botName: string;
  /** Whether every shard is. */
  connected(): boolean;
  /** Resolves once what was already asked has been answered. */
  close(): Promise<void>;
}

/** Logs in, registers the commands and answers interactions. */
export async function openGateway(
  token: string,
  rest: Partial<RESTOptions>,
  parts: Omit<RouterDeps, "rest" | "taps" | "isFirst"> & { meters: Meters },
  store: Pick<Store, "heartbeat" | "outbox" | "calls">,
  stopping?: AbortSignal,
): Promise<Gateway> {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
    rest,
    shards: "auto",
    makeCache: Options.cacheWithLimits({
      ...Options.DefaultMakeCacheSettings,
      MessageManager: 0,
      UserManager: { maxSize: 200, keepOverLimit: (user) => user.id === user.client.user?.id },
      GuildMemberManager: { maxSize: 20, keepOverLimit: (member) => member.id === member.client.user.id },
    }),
  });
  const isFirst = (eventId: string): Promise<boolean> => store.calls.isFirst(eventId);
  const deps = { ...parts, rest: forgettingFarLimits(client.rest), taps: watchTaps(), isFirst };
  const heartbeat = new GatewayHeartbeat(client, store, deps.log);
  const inHand = new Set<Promise<unknown>>();
  const handle = (work: Promise<void>): void => {
    const guarded = work
      .catch((err: unknown) => {
        heartbeat.doubt();
        deps.log.warn({ err }, "an answer did not reach Discord");
      })
      .finally(() => inHand.delete(guarded));
    inHand.add(guarded);
  };
  client.on(Events.InteractionCreate, (interaction) =>
    handle(deps.meters.interaction(InteractionType[interaction.type], onInteraction(deps, interaction))),
  );
  // Read raw, since discord.js drops an edit in any DM that it has not seen since it started.
  const onMessage = (message: APIMessage): void => handle(onDirectMessage(deps, message));
  client.ws.on(GatewayDispatchEvents.MessageCreate, onMessage);
  client.ws.on(GatewayDispatchEvents.MessageUpdate, (message: APIMessage) => {
    // A pin or a link's preview is an update too.
    if (message.edited_timestamp && !message.pinned) onMessage(message);
  });
  client.on(Events.Error, (err) => deps.log.error({ err }, "gateway error"));
  client.on(Events.ShardDisconnect, ({ code }, shard) =>
    deps.log.error({ code, shard }, "Discord closed the gateway for good: run fogbound doctor, then restart"),
  );

  try {
    await awaitLogin(client.rest.setToken(token), deps.log, stopping);
    const [[ready]] = (await Promise.all([
      once(client, Events.ClientReady, { signal: stopping }),
      client.login(token),
    ])) as [[Client<true>], string];
    const applicationId = ready.application.id;
    await registerCommands(client.rest, applicationId, deps.registry, stopping);
    const closing = new AbortController();
    await heartbeat.beat();
    const beating = repeat(BEAT_EVERY, closing.signal, () => heartbeat.beat());
    const close = async (): Promise<void> => {
      closing.abort();
      client.removeAllListeners(Events.InteractionCreate);
      client.ws
        .removeAllListeners(GatewayDispatchEvents.MessageCreate)
        .removeAllListeners(GatewayDispatchEvents.MessageUpdate);
      await Promise.all([beating, ...inHand]);
      await client.destroy();
    };
    return { applicationId, botName: ready.user.username, connected: () => heartbeat.connected, close };
  } catch (error) {
    await client.destroy();
    throw complaintAbout(error);
  }
}
