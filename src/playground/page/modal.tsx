import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Modal } from "../protocol.ts";
import type { Input } from "../stand-in/rules/components.ts";
import { useChat } from "./chat-context.ts";
import { Dialog } from "./dialog.tsx";
import { keep, recall } from "./kept.ts";
import { captionOf } from "./message/controls.tsx";
import { Markdown } from "./message/markdown.tsx";

type Field = { label?: string; description?: string; component: Input };

function fieldOf(part: Modal["components"][number]): Field | undefined {
  if (part.type === 1) return { label: part.components[0].label, component: part.components[0] };
  return part.type === 18 ? part : undefined;
}

export function ModalForm({ modal, onClose }: { modal: Modal; onClose(): void }): JSX.Element {
  const { ask } = useChat();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  // A phone's Back closes the form, so its text waits for the next one that is just the same.
  const key = `fields ${JSON.stringify([modal.user_id, modal.custom_id, modal.components])}`;
  const typed = recall<Record<string, string>>(key);

  async function submit(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const form = new FormData(event.currentTarget);
    const values: Record<string, string | string[]> = {};
    for (const { component: input } of modal.components.flatMap((part) => fieldOf(part) ?? [])) {
      const given = form.getAll(input.custom_id).map(String).filter(Boolean);
      if (input.type === 4) values[input.custom_id] = given[0] ?? "";
      if (input.type === 3) values[input.custom_id] = given;
    }
    setBusy(true);
    const answer = await ask({ type: "submit", modal, values });
    setBusy(false);
    // A refused form stays open, with all that was typed.
    if (answer.error) return setError(answer.error);
    keep(key, undefined);
    onClose();
  }

  return (
    <Dialog label={modal.title} kind="sheet" onClose={onClose}>
      <h2>{modal.title}</h2>
      <form onSubmit={submit} onInput={(event) => keep(key, Object.fromEntries(new FormData(event.currentTarget)))}>
        {modal.components.map((part, index) => {
          const field = fieldOf(part);
          if (!field) return part.type === 10 && <Markdown text={part.content} />;
          return (
            <div>
              <label for={`field-${index}`}>{field.label}</label>
              {field.description && <small>{field.description}</small>}
              <InputView id={`field-${index}`} input={field.component} typed={typed?.[field.component.custom_id]} />
            </div>
          );
        })}
        {error && <p role="alert">{error}</p>}
        <button type="submit" class="button primary" aria-busy={busy}>
          Submit
        </button>
      </form>
    </Dialog>
  );
}

function InputView({ id, input, typed }: { id: string; input: Input; typed?: string }): JSX.Element {
  if (input.type !== 3 && input.type !== 4) return <small>The playground cannot show an input of this type.</small>;
  const shared = { id, name: input.custom_id, required: input.required !== false };
  if (input.type === 4) {
    const { placeholder, value, min_length: minLength, max_length: maxLength = 4000 } = input;
    const text = { ...shared, placeholder, defaultValue: typed ?? value, minLength, maxLength };
    return input.style === 2 ? <textarea rows={6} {...text} /> : <input type="text" autocomplete="off" {...text} />;
  }
  const multiple = (input.max_values ?? 1) > 1;
  return (
    <select multiple={multiple} {...shared}>
      {!multiple && <option value="">{input.placeholder ?? "Make a selection"}</option>}
      {input.options.map((it) => (
        <option
          key={it.value}
          value={it.value}
          ref={(option) => void option?.toggleAttribute("selected", it.default === true)}
        >
          {captionOf(it)}
        </option>
      ))}
    </select>
  );
}
