import type { Refusal, Result } from "../../games/result.ts";
import type { Joiner } from "../../match/match.ts";
import type { MatchHeader } from "../../match/views.ts";
import type { Historian } from "../../service/past.ts";
import type { AgentRunner } from "../../service/reader.ts";
import type { Service } from "../../service/service.ts";
import type { Addresses } from "../../store/delivery/addresses.ts";
import type { ControlId, Modal } from "../controls.ts";
import type { Message } from "../message.ts";

/** Whether a server's channel can hold a match, in itself or in a new thread. */
export interface Venue {
  /** What the bot needs here and does not have. */
  lacking: string[];
  /** What keeps the bot from posting here though it lacks nothing. It may cost a request to Discord. */
  barrier?(): Promise<Refusal | undefined>;
  /** Absent where there can be none, such as in a thread. `open` gives the new thread's id. */
  threads?: { lacking: string[]; open(name: string): Promise<Result<string>> };
  /** For a public thread: the channel that holds it, if the bot may post there. */
  parentId?(): string | undefined;
  /** It is a private thread, to which a mention would admit people. */
  isPrivate?: boolean;
  /** The whole server can see it. */
  isPublic?(): boolean;
}

/** Who is asking, and where. */
export interface Call {
  service: Service;
  addresses: Addresses;
  /** For advice from a computer player. */
  agentRunner: AgentRunner;
  /** For earlier turns and reviews. */
  historian: Historian;
  /** The language models that the operator offers. */
  models?: readonly string[];
  /** Where outside programs reach the API. */
  publicUrl?: string;
  person: Joiner;
  /** The bots among the people whom the options name. */
  namedBots?: string[];
  channelId: string;
  /** The channel's match, if that is being looked up already. */
  matchHere?: Promise<string | undefined>;
  /** Absent in the bot's DM. */
  guild?: Venue & {
    id: string;
    /** The caller has Manage Server. */
    moderator: boolean;
    /** Undefined for a role that was deleted. */
    role(id: string): { name: string; held: boolean; mentionable: boolean } | undefined;
    /** Whether the caller is known to see a channel. Of private threads, that is only the one that they are in. */
    sees(channelId: string): boolean;
  };
}

/** Always private. An `update` takes the place of the private message that was pressed, and is otherwise a reply. */
export type Answer =
  | Refusal
  | {
      ok: true;
      kind: "reply" | "update";
      message: Message;
      more?: Message[];
      /** With a reply: the ids of buttons that it has used up, which are greyed out on the private message pressed. */
      spent?: string[];
      /** Asked once an update has gone out. What it gives takes that one's place, which may have hidden a newer card. */
      recheck?: () => Promise<Message | undefined>;
    }
  | { ok: true; kind: "modal"; modal: Modal };

export const reply = (message: Message): Answer => ({ ok: true, kind: "reply", message });
export const update = (message: Message): Answer => ({ ok: true, kind: "update", message });
export const say = (content: string): Answer => reply({ content });
export const ask = (modal: Modal): Answer => ({ ok: true, kind: "modal", modal });

export interface Choice {
  name: string;
  value: string;
}

/** Whatever its type in Discord, a value reaches the handler as text. */
export type Typed = Partial<Record<string, string>>;

/** Someone whom a text may mean. */
export interface Reading {
  /** Plain text. */
  label: string;
  /** Pinned, so that it means nobody else. */
  value: string;
  /** The text only resembles their name, or was for an earlier holder of their seat. */
  doubt?: "alike" | "handed over";
  /** In a list: the words that are in doubt. */
  unclear?: string;
  personId?: string;
}

export interface Option {
  description: string;
  type?: "integer" | "boolean" | "role" | "user";
  required?: boolean;
  /** For an integer. */
  min?: number;
  maxLength?: number;
  choices?: readonly Choice[];
  /** Handed back with a refusal, so that it need not be typed again. */
  returnOnRefusal?: boolean;
  suggest?(call: Call, typing: string, others: Typed): Promise<Choice[]>;
  /** For an option that names a player: all whom it may mean. Unless that is one for sure, the caller is asked. */
  readings?(match: MatchHeader, value: string, callerId: string): Reading[];
  /** It takes a list, so a suggestion's label may have more typed after it, and is not cut down to its first part. */
  list?: boolean;
}

export type Options = Record<string, Option>;

export type Given<O extends Options> = { [K in keyof O]: O[K]["required"] extends true ? string : string | undefined };

export interface Press extends ControlId {
  /** What was chosen in a select. */
  values: string[];
  /** What was typed in a modal. */
  fields: Typed;
  /** The button took the place of one that was pressed a moment ago. */
  secondTap?: boolean;
}

/** Handles a button, a select or a modal. */
export type Control = (call: Call, press: Press) => Promise<Answer>;

export interface Command<O extends Options = Options> {
  /** "match new" for a subcommand. */
  name: string;
  description: string;
  options: O;
  run(call: Call, options: Given<O>): Promise<Answer>;
  controls?: Record<string, Control>;
}

/** Gives the handler the types of its options. */
export const defineCommand = <const O extends Options>(command: Command<O>): Command => command as Command;

/** What sets a message in the bot's DM apart from plain new text. */
export interface Manner {
  /** It has a picture, a sticker or the like, or is a forward. */
  attached?: boolean;
  edited?: boolean;
}

export interface Registry {
  commands: readonly Command[];
  /** What each command that has subcommands is for. */
  groups: Record<string, string>;
  controls: Record<string, Control>;
  /** Plain text in the bot's DM. `repliesTo` is the message that it answers. */
  onText(call: Call, text: string, repliesTo: string | undefined, manner?: Manner): Promise<Message>;
}
