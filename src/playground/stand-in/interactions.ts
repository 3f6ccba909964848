import { randomUUID } from "node:crypto";
import { InteractionType } from "discord.js";
import type { Choice } from "./rules/commands.ts";
import type { ModalBody } from "./rules/components.ts";
import { FILE_LIMIT } from "./rules/messages.ts";
import { channelShape, memberShape } from "./shapes.ts";
import type { Account, Channel, Message, Site } from "./world.ts";
import { botPermissions, guildIdOf, nextId, personPermissions } from "./world.ts";

export const FIRST_RESPONSE_MS = 3000;
export const TOKEN_LIFE_MS = 15 * 60_000;

/** A form, with the place that it was opened from, since its submission goes back there. */
export type Modal = ModalBody & { channel_id: string; user_id: string; message_id?: string };

export interface Answer {
  /** The reply, or the updated message. */
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
}

export interface Act {
  type: InteractionType;
  account: Account;
  channel: Channel;
  data: object;
  /** The command's full name, or the custom_id. */
  name: string;
  /** The message that holds the component which was used. */
  source?: Message;
  /** The type of the option being completed. */
  focusedType?: number;
}

export interface Interaction extends Omit<Act, "data"> {
  id: string;
  at: number;
  state: "waiting" | "missed" | "answered";
  /** The message that `@original` stands for. */
  originalId?: string;
  followUpIds: string[];
  /** Set until the person has a real answer. */
  settle?: (answer: Answer) => void;
}

export interface Interactions {
  byToken: Map<string, Interaction>;
  begin(act: Act): Promise<Answer>;
  close(): void;
}

/** `clues` says what the bot got wrong lately, which is usually why no answer came. */
export function openInteractions(site: Site, patienceMs: number, clues: () => string): Interactions {
  const byToken = new Map<string, Interaction>();
  const timers = new Set<NodeJS.Timeout>();

  function begin({ data, ...act }: Act): Promise<Answer> {
    for (const [token, old] of byToken) {
      // Kept past their life, so that a late use is told apart from a made-up token.
      if (site.now() - old.at <= 2 * TOKEN_LIFE_MS) break;
      byToken.delete(token);
    }
    const token = randomUUID();
    const it: Interaction = { ...act, id: nextId(site), at: site.now(), state: "waiting", followUpIds: [] };
    byToken.set(token, it);
    return new Promise((resolve, reject) => {
      const stop = (): void => {
        clearTimeout(timer);
        timers.delete(timer);
        it.settle = undefined;
      };
      const giveUp = (why: string): void => {
        stop();
        reject(new Error(`The bot ${why} ${it.account.user.global_name}'s "${it.name}".${clues()}`));
      };
      let timer = setTimeout(() => {
        if (it.state === "waiting") {
          it.state = "missed";
          return giveUp("did not respond within 3 s to");
        }
        timers.delete(timer);
        timer = setTimeout(giveUp, patienceMs - FIRST_RESPONSE_MS, "deferred, but never answered,");
        timers.add(timer);
      }, FIRST_RESPONSE_MS);
      timers.add(timer);
      it.settle = (answer) => {
        stop();
        resolve(answer);
      };
      if (site.world.interactionsEndpointUrl) return;
      site.dispatch("INTERACTION_CREATE", { ...interactionShape(site, it), token, data }, 0, guildIdOf(it.channel));
    });
  }

  return {
    byToken,
    begin,
    close() {
      for (const timer of timers) clearTimeout(timer);
    },
  };
}

function interactionShape({ world }: Site, { id, type, account, channel, source }: Interaction): object {
  const guildId = guildIdOf(channel);
  const roles = world.guilds[guildId ?? ""]?.roles;
  const member = { ...memberShape(account.user, roles), permissions: String(personPermissions(account, roles)) };
  return {
    id,
    type,
    version: 1,
    application_id: world.bot.id,
    channel_id: channel.id,
    channel: channelShape(world, channel),
    message: type === InteractionType.ApplicationCommand ? undefined : source,
    locale: "en-US",
    entitlements: [],
    app_permissions: String(botPermissions(world, channel)),
    attachment_size_limit: FILE_LIMIT,
    authorizing_integration_owners: { 0: guildId ?? "0" },
    ...(guildId
      ? { context: 0, guild_id: guildId, guild_locale: "en-US", member }
      : { context: 1, user: account.user }),
  };
}
