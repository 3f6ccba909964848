import type { ResponseLike } from "discord.js";
import type { Log } from "../../log.ts";
import { MINUTE, SECOND } from "../../time/units.ts";

/** For a ban that does not say how long it lasts. The wait doubles with each refusal. */
const [FIRST_WAIT, LONGEST_WAIT] = [5 * SECOND, MINUTE];

export class Banned extends Error {
  override name = "Banned";
  readonly waitMs: number;

  constructor(waitMs: number) {
    super("Discord has banned this address");
    this.waitMs = waitMs;
  }
}

/** Discord's own limits always name themselves. A 429 that does not is from the firewall in front of it. */
const isBan = ({ status, headers }: ResponseLike): boolean =>
  status === 429 && ![...headers.keys()].some((name) => name.toLowerCase().startsWith("x-ratelimit-"));

/**
 * A ban is of an address, and each request made during one counts towards the next. So while it lasts this process makes
 * none, and afterwards one, until it is answered.
 */
export class BanGuard {
  readonly #log: Log | undefined;
  /** By `performance.now()`. Undefined while there is no ban. */
  #until: number | undefined;
  #waitMs = 0;

  constructor(log?: Log) {
    this.#log = log;
  }

  /** Throws `Banned` where discord.js would wait in silence, or not wait at all. */
  async pass(request: () => Promise<ResponseLike>): Promise<ResponseLike> {
    const isTrial = this.#until !== undefined;
    if (this.#until !== undefined) {
      if (performance.now() < this.#until) throw new Banned(this.#until - performance.now());
      this.#until = performance.now() + FIRST_WAIT;
    }
    const response = await request();
    if (!isBan(response)) {
      if (isTrial) this.#lift();
      return response;
    }
    await response.text().catch(() => "");
    if (isTrial || this.#until === undefined) this.#begin(Number(response.headers.get("Retry-After")) * SECOND);
    throw new Banned(this.#waitMs);
  }

  #begin(retryAfterMs: number): void {
    this.#waitMs = retryAfterMs > 0 ? retryAfterMs : Math.min(LONGEST_WAIT, 2 * this.#waitMs || FIRST_WAIT);
    this.#until = performance.now() + this.#waitMs;
    this.#log?.error(
      { waitSeconds: this.#waitMs / SECOND },
      "Discord has banned this address, perhaps for a neighbour's requests: nothing is sent meanwhile, and no turn is lost",
    );
  }

  #lift(): void {
    [this.#until, this.#waitMs] = [undefined, 0];
    this.#log?.info("Discord's ban is over");
  }
}
