import { parseControlId } from "../src/discord/controls.ts";
import { partsOf } from "../src/playground/stand-in/rules/components.ts";
import type { BotRequest, Fault, Message, StandIn } from "../src/playground/stand-in/stand-in.ts";

interface Body {
  content?: string;
  embeds?: { description?: string; footer?: { text: string } }[];
  components?: Message["components"];
  nonce?: string;
}

export interface Taken {
  /** The stand-in's latest id when it came, which places an edit among the messages. */
  after: string;
  nonce: string | undefined;
  text: string;
  at: number;
  /** The turn that it lets its reader play. */
  viewOf?: number;
  /** It was not taken after all, but refused for good. */
  refused?: true;
}

export interface Trap {
  fault: Fault;
  fits(request: BotRequest): boolean;
  sprung(): void;
}

/** A fault that falls on every request that it fits, for a while. */
export interface Spell extends Pick<Trap, "fault" | "fits"> {
  until: number;
}

export const QUARANTINE = 20026;

/** How long discord.js waits for a reply. */
const HANG_MS = 15_000;

export function viewIn({ body }: BotRequest): number | undefined {
  const ids = partsOf((body as Body | undefined)?.components ?? []).flatMap((part) =>
    "custom_id" in part && part.custom_id ? parseControlId(part.custom_id) : [],
  );
  return ids.find(({ control }) => ["ready", "vote", "next-stage"].includes(control))?.turn;
}

/** Lies between the bot and the stand-in: spoils the requests that it is told to, and notes those that take effect. */
export class Wire {
  readonly traps: Trap[] = [];
  spells: Spell[] = [];
  /** When the bot can have seen the end of the last spell: for its answers, and for all its retries. */
  readonly calm = { answersAt: 0, lanesAt: 0 };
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

  #pass(request: BotRequest): Fault | undefined {
    const { method, route, channelId, body } = request;
    const isAnswer = /^\/(interactions|webhooks)\//.test(route);
    if (isAnswer && this.sparesAnswers) return undefined;
    const at = Date.now();
    this.spells = this.spells.filter(({ until }) => until > at);
    const index = this.traps.findIndex(({ fits }) => fits(request));
    const [trap] = index < 0 ? [] : this.traps.splice(index, 1);
    trap?.sprung();
    const fault = (trap ?? this.spells.find(({ fits }) => fits(request)))?.fault;
    if (!channelId) return fault;
    this.lastTried.set(channelId, at);
    const refused = typeof fault === "object" && fault.code === QUARANTINE;
    if (fault === "hang") this.heldUntil.set(channelId, at + HANG_MS);
    else if (typeof fault === "object" && !refused) this.heldUntil.set(channelId, at + 1000 * (fault.retryAfter ?? 0));
    else if (method === "DELETE") this.#beforeDeletion.set(channelId, this.everIn(channelId));
    else {
      const { content = "", embeds = [], nonce } = body as Body;
      const text = [content, ...embeds.flatMap(({ description, footer }) => [description, footer?.text])].join("\n");
      const taken = this.taken.get(channelId) ?? [];
      const after = this.#discord.world.lastId;
      taken.push({ after, nonce, text, at, viewOf: viewIn(request), ...(refused && { refused }) });
      this.taken.set(channelId, taken);
    }
    return fault;
  }
}
