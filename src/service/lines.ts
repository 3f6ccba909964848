/** Runs this process's work on one key in the order that it came. */
export class Lines {
  readonly #last = new Map<string, Promise<unknown>>();

  async join<T>(key: string, work: () => Promise<T>): Promise<T> {
    const mine = (this.#last.get(key) ?? Promise.resolve()).then(work, work);
    this.#last.set(key, mine);
    try {
      return await mine;
    } finally {
      if (this.#last.get(key) === mine) this.#last.delete(key);
    }
  }
}
