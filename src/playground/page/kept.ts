import { useState } from "preact/hooks";

// What is typed and not yet sent is kept with the tab, so that Back, a reload or a look elsewhere loses none of it.

export const recall = <T>(key: string): T | undefined => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;

export function keep(key: string, value: unknown): void {
  if (value === undefined) sessionStorage.removeItem(key);
  else sessionStorage.setItem(key, JSON.stringify(value));
}

/** State that outlives its component. `key` must stay the same while that is shown. */
export function useKept<T>(key: string): [T | undefined, (value: T | undefined) => void] {
  const [value, show] = useState(() => recall<T>(key));
  return [
    value,
    (next) => {
      keep(key, next);
      show(next);
    },
  ];
}
