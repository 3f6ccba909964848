import type { BotRequest, Fault, Message, StandIn } from "../src/playground/stand-in/stand-in.ts";

interface Body {
  content?: string;
  embeds?: { description?: string; footer?: { text: string } }[];
  nonce?: string;
}

export interface Taken {
  /** The stand-in's latest id when it came, which places an edit among the messages. */
  after: string;
  nonce: string | undefined;
  text: string;
  at: number;
}

export interface Trap {
  fault: Fault;
  /** It may fall on an answer to a command, and not only on an owed message. */
  anywhere: boolean;
  sprung(): void;
}

/** How long discord.js waits for a reply. */
const HANG_MS = 15_000;

/** Lies between the bot and the stand-in: spoils the requests that it is told to, and notes those that take effect. */
export class Wire {
  readonly traps: Trap[] = [];
  /** By channel. */
  readonly taken = new Map<string, Taken[]>();
  readonly lastTried = new Map<string, number>();
  /** Until when a channel's sender has been left hanging or told to wait. */
  readonly heldUntil = new Map<string, number>();
  /** While the speed of answers is being measured. */
  sparesAnswers = false;
  readonly #discord: StandIn;
  readonly #beforeDeletion = new Map<string, Message[]>();

  constructor(discord: StandIn) {
    this.#discord = discord;
    discord.intercept((request) => this.#pass(request));
  }

  /** A channel's messages, with those that the bot has since deleted. */
  everIn(channelId: string): Message[] {
    const all = [...(this.#beforeDeletion.get(channelId) ?? []), ...this.#discord.messages({ id: channelId })];
    return [...new Map(all.map((message) => [message.id, message])).values()];
  }

  #pass({ method, route, channelId, body }: BotRequest): Fault | undefined {
    const isAnswer = /^\/(interactions|webhooks)\//.test(route);
    if (isAnswer && this.sparesAnswers) return undefined;
    const index = this.traps.findIndex(({ anywhere }) => anywhere || channelId);
    const [trap] = index < 0 ? [] : this.traps.splice(index, 1);
    trap?.sprung();
    const fault = trap?.fault;
    if (!channelId) return fault;
    const at = Date.now();
    this.lastTried.set(channelId, at);
    if (fault === "hang") this.heldUntil.set(channelId, at + HANG_MS);
    else if (typeof fault === "object") this.heldUntil.set(channelId, at + 1000 * (fault.retryAfter ?? 0));
    else if (method === "DELETE") this.#beforeDeletion.set(channelId, this.everIn(channelId));
    else {
      const { content = "", embeds = [], nonce } = body as Body;
      const text = [content, ...embeds.flatMap(({ description, footer }) => [description, footer?.text])].join("\n");
      const taken = this.taken.get(channelId) ?? [];
      taken.push({ after: this.#discord.world.lastId, nonce, text, at });
      this.taken.set(channelId, taken);
    }
    return fault;
  }
}
