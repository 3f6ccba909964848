import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

export interface MenuItem {
  name: string;
  note?: string;
  pick(): void;
}

interface Menu {
  view: JSX.Element | false;
  /** For the box that the menu completes. */
  box: { "aria-controls": string; "aria-activedescendant"?: string };
  /** True if the key was the menu's. */
  takes(event: KeyboardEvent): boolean;
}

/** A list above the box. Where any text will do, `first` is -1, so that Enter sends what was typed. */
export function useMenu(items: MenuItem[], first: 0 | -1, typed: string): Menu {
  const listed = [typed, ...items.map((it) => it.name)].join("\n");
  const [moved, setMoved] = useState({ listed, at: first as number });
  const at = moved.listed === listed ? moved.at : first;
  useEffect(() => {
    document.getElementById(`menu-${Math.max(0, at)}`)?.scrollIntoView({ block: "nearest" });
  }, [at, listed]);

  function takes(event: KeyboardEvent): boolean {
    const { key, shiftKey, isComposing } = event;
    if (items.length === 0 || isComposing || shiftKey) return false;
    const item = key === "Enter" ? items[at] : key === "Tab" && (typed || at !== first) && items[Math.max(0, at)];
    if (item) item.pick();
    else if (key === "ArrowDown") setMoved({ listed, at: (at + 1) % items.length });
    else if (key === "ArrowUp") setMoved({ listed, at: (at > 0 ? at : items.length) - 1 });
    else return false;
    event.preventDefault();
    return true;
  }

  const view = items.length > 0 && (
    <div class="menu" id="menu" role="listbox" aria-label="Suggestions">
      {items.map(({ name, note, pick }, index) => (
        <button
          type="button"
          role="option"
          id={`menu-${index}`}
          tabIndex={-1}
          aria-selected={index === at}
          onMouseDown={keepFocus}
          onClick={pick}
        >
          <b>{name}</b> {note && <small>{note}</small>}
        </button>
      ))}
    </div>
  );
  const active = items[at] && `menu-${at}`;
  const box = { "aria-controls": "menu", "aria-activedescendant": active };
  return { view, takes, box };
}

/** A tap beside the box must not close a phone's keyboard. */
export const keepFocus = (event: Event): void => event.preventDefault();
