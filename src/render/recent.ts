/** Gives what was last made under a key, or makes it. The key must hold all that `make` depends on. */
export type Recent<T> = (key: string, make: () => T) => T;

/** A cache that drops whatever has gone longest unused. */
export function recent<T>(most: number): Recent<T> {
  const kept = new Map<string, T>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > most) kept.delete(kept.keys().next().value as string);
    return value;
  };
}
