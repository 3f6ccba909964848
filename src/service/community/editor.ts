import type { Kind, RecordId, Records } from "../../community/kinds.ts";
import type { Result } from "../../games/result.ts";
import type { Community } from "../../store/community.ts";
import type { Alarms } from "../committer.ts";
import { Lines } from "../lines.ts";

/** Load, change, commit, wake, for what a person asks of a queue, a league or the seasons. */
export class Editor {
  readonly #community: Community;
  readonly #alarms: Alarms;
  /** By record. Compare-and-set keeps processes apart; this only spares one its own retries. */
  readonly #lines = new Lines();

  constructor(community: Community, alarms: Alarms) {
    this.#community = community;
    this.#alarms = alarms;
  }

  /** Undefined if there is no such record, and no `fresh` one to begin with. */
  async edit<K extends Kind, T>(
    id: RecordId<K>,
    change: (record: Records[K]) => Result<T>,
    fresh?: Records[K],
  ): Promise<Result<T> | undefined> {
    const result = await this.#lines.join(id, () => this.#community.edit(id, change, { fresh }));
    if (result?.ok) void this.#alarms.tend([id]);
    return result;
  }
}
