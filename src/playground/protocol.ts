import { z } from "zod";
import type { Modal } from "./stand-in/interactions.ts";
import type { Choice, Command } from "./stand-in/rules/commands.ts";
import { modalBody } from "./stand-in/rules/components.ts";
import { snowflake } from "./stand-in/rules/fields.ts";
import type { Message } from "./stand-in/world.ts";

// What the page and its server say to each other. The page imports only the types.
// `GET /api/events` sends a server-sent event named `change` on connecting and after any change: ask again then.
// A malformed request gets a 4xx with `{ error }`. What a person may not do gets a 200 with `{ error }`.

export type { Choice, Command, Message, Modal };

export interface Named {
  id: string;
  name: string;
}

/** `GET /api/setup`. It changes, since a start may add a channel. */
export interface Setup {
  people: (Named & { dmId: string })[];
  /** They fill a league or a queue, and tap by themselves. */
  guests: Named[];
  /** Oldest first; never empty. A thread has a `parentId`. */
  channels: (Named & { parentId?: string })[];
  roles: Named[];
  bot: Named;
  commands: Command[];
}

/** `GET /api/messages?person=ID&channel=ID`; without `channel`, the first one. */
export const messagesQuery = z.object({ person: snowflake, channel: snowflake.optional() });

/** Oldest first. An attachment's `url` is a path here; embeds still name theirs as `attachment://filename`. */
export interface Messages {
  channel: Message[];
  dm: Message[];
}

/** `channelId` is a channel's id or the person's `dmId`. */
const place = { person: snowflake, channelId: snowflake };
/** `name` includes the subcommand, as in "match new". A value has its option's type, unless it is the focused one. */
const typed = {
  name: z.string(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
};
const control = { messageId: snowflake, customId: z.string() };
const modal = modalBody.safeExtend({ channel_id: snowflake, user_id: snowflake, message_id: snowflake.optional() });

/** `POST /api/act`, as JSON. */
export const actRequest = z.discriminatedUnion("type", [
  z.object({ type: z.literal("command"), ...place, ...typed }),
  z.object({ type: z.literal("suggest"), ...place, ...typed, focused: z.string() }),
  z.object({ type: z.literal("press"), ...place, ...control }),
  z.object({ type: z.literal("choose"), ...place, ...control, values: z.array(z.string()) }),
  z.object({
    type: z.literal("submit"),
    ...place,
    /** Just as it came in the answer. */
    modal,
    /** By each input's `custom_id`. */
    values: z.record(z.string(), z.union([z.string(), z.array(z.string()), z.boolean()])),
  }),
  z.object({ type: z.literal("say"), ...place, content: z.string(), replyTo: snowflake.optional() }),
  z.object({ type: z.literal("dismiss"), ...place, messageId: snowflake }),
]);
export type ActRequest = z.input<typeof actRequest>;
export type Act = z.infer<typeof actRequest>;

export interface ActAnswer {
  modal?: Modal;
  choices?: Choice[];
  /** A sentence for the person. */
  error?: string;
}

/** `POST /api/start`, as JSON. */
export const startRequest = z.object({
  person: snowflake,
  scene: z.enum(["learn", "play", "watch", "league", "queue"]),
});
export type StartRequest = z.infer<typeof startRequest>;

export interface StartAnswer {
  /** What to open: the person's DM to learn or play, and otherwise the channel. */
  channelId?: string;
  /** The channel that holds the match. A lesson has none. */
  matchChannelId?: string;
  error?: string;
}
