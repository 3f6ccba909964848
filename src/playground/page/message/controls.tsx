import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Component, Part } from "../../stand-in/rules/components.ts";
import { Dialog } from "../dialog.tsx";
import { Link } from "./markdown.tsx";

type Button = Extract<Part, { type: 2 }>;
type Select = Extract<Part, { type: 3 }>;

/** A press, or with values a choice. */
export type Use = (customId: string, values?: string[]) => void;

interface Wiring {
  /** The control whose answer is awaited. */
  busy?: string;
  use: Use;
}

const STYLES = ["", "primary", "secondary", "success", "danger"];

export const captionOf = ({ emoji, label }: Pick<Button, "emoji" | "label">): string =>
  [emoji?.name, label].filter(Boolean).join(" ");

// Controls have no keys: they are matched by position, so that focus outlives an edit that changes their ids.
export function Controls({ rows, ...wiring }: Wiring & { rows: Component[] }): JSX.Element {
  const draw = (part: Part): JSX.Element => {
    if (part.type === 1) return <div class="row">{part.components.map(draw)}</div>;
    if (part.type === 2) return <ButtonView button={part} {...wiring} />;
    if (part.type === 3) return <SelectView select={part} {...wiring} />;
    return <small>The playground cannot show a component of type {part.type}.</small>;
  };
  return <div class="controls">{rows.map(draw)}</div>;
}

function ButtonView({ button, busy, use }: Wiring & { button: Button }): JSX.Element {
  const { custom_id: id, style, disabled, url } = button;
  if (!id) {
    return (
      <Link href={disabled ? undefined : url}>
        <span class="button">{captionOf(button)} ↗</span>
      </Link>
    );
  }
  return (
    <button
      type="button"
      class={`button ${STYLES[style]}`}
      disabled={disabled}
      aria-busy={busy === id}
      onClick={() => use(id)}
    >
      {captionOf(button)}
    </button>
  );
}

function SelectView({ select, busy, use }: Wiring & { select: Select }): JSX.Element {
  const { custom_id: id, options, placeholder = "Make a selection", min_values = 1, max_values = 1 } = select;
  const preset = options.filter((it) => it.default);
  // Undefined while the list is closed.
  const [chosen, setChosen] = useState<string[]>();
  const finish = (values: string[]): void => {
    setChosen(undefined);
    use(id, values);
  };
  const pick = (value: string, before: string[]): void => {
    if (max_values === 1) finish([value]);
    else setChosen(before.includes(value) ? before.filter((it) => it !== value) : [...before, value]);
  };
  return (
    <>
      <button
        type="button"
        class="select"
        aria-haspopup="dialog"
        disabled={select.disabled}
        aria-busy={busy === id}
        onClick={() => setChosen(preset.map((it) => it.value))}
      >
        {preset.map(captionOf).join(", ") || placeholder}
      </button>
      {chosen && (
        <Dialog label={placeholder} kind="sheet" onClose={() => setChosen(undefined)}>
          <h2>{placeholder}</h2>
          <div class="choices">
            {options.map((it) => (
              <button
                key={it.value}
                type="button"
                aria-pressed={chosen.includes(it.value)}
                onClick={() => pick(it.value, chosen)}
              >
                <b>{captionOf(it)}</b>
                {it.description && <small>{it.description}</small>}
              </button>
            ))}
          </div>
          {max_values > 1 && (
            <button
              type="button"
              class="button primary"
              disabled={chosen.length < min_values || chosen.length > max_values}
              onClick={() => finish(chosen)}
            >
              Choose {min_values} to {max_values}
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}
