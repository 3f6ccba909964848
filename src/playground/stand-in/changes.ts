export type Truthy<T> = Exclude<T, false | 0 | "" | null | undefined>;

export interface Changes {
  changed(): void;
  /** Returns a function that removes the listener. */
  onChange(listener: () => void): () => void;
  /** Resolves with the first truthy result. The check runs again at every change. */
  until<T>(check: () => T, timeoutMs?: number): Promise<Truthy<T>>;
  close(): void;
}

export function watchChanges(patienceMs: number, clues: () => string): Changes {
  const listeners = new Set<() => void>();
  const timers = new Set<NodeJS.Timeout>();
  let due = false;

  function onChange(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function until<T>(check: () => T, timeoutMs = patienceMs): Promise<Truthy<T>> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        look();
        stop();
        reject(new Error(`Waited ${timeoutMs} ms in vain for ${check}${clues()}`));
      }, timeoutMs);
      timers.add(timer);
      const stop = (): void => {
        clearTimeout(timer);
        timers.delete(timer);
        listeners.delete(look);
      };
      const look = (): void => {
        try {
          const result = check();
          if (!result) return;
          resolve(result as Truthy<T>);
        } catch (error) {
          reject(error);
        }
        stop();
      };
      onChange(look);
      look();
    });
  }

  return {
    onChange,
    until,
    changed() {
      if (due) return;
      due = true;
      // Listeners must not see a request that is half applied.
      queueMicrotask(() => {
        due = false;
        for (const listener of [...listeners]) listener();
      });
    },
    close() {
      for (const timer of timers) clearTimeout(timer);
      listeners.clear();
    },
  };
}
