import type { JSX } from "preact";
import type { Setup } from "../protocol.ts";

export function Avatar({ id, setup }: { id: string; setup: Setup }): JSX.Element {
  const index = setup.people.findIndex((it) => it.id === id);
  const person = setup.people[index];
  if (!person) return <img class="avatar" src="/page/icon.svg" alt="" />;
  return (
    <span class={`avatar person-${index}`} aria-hidden="true">
      {[...person.name][0]}
    </span>
  );
}
