/** Hands out a few slots: to the lowest rank first, and within a rank to each group in turn. */
export class FairQueue {
  #free: number;
  /** By rank, then by group. The group that was served longest ago comes first. */
  readonly #waiting: Map<string, (() => void)[]>[] = [];

  constructor(slots: number) {
    this.#free = slots;
  }

  /** Resolves once the caller has a slot, which it must `leave` exactly once. */
  async enter(rank: number, group: string): Promise<void> {
    if (this.#free > 0) {
      this.#free--;
      return;
    }
    const groups = this.#waiting[rank] ?? new Map();
    this.#waiting[rank] = groups;
    await new Promise<void>((admit) => groups.set(group, [...(groups.get(group) ?? []), admit]));
  }

  isWanted(): boolean {
    return this.#waiting.some((groups) => groups.size > 0);
  }

  leave(): void {
    const groups = this.#waiting.find((ranked) => ranked?.size);
    const [next] = groups ?? [];
    if (!groups || !next) {
      this.#free++;
      return;
    }
    const [group, [admit, ...others]] = next;
    groups.delete(group);
    if (others.length > 0) groups.set(group, others);
    admit?.();
  }
}
