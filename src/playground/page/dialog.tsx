import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Shown } from "./chat-context.ts";

interface Props {
  label: string;
  kind: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The browser's own dialog, which traps focus and closes on Escape. */
export function Dialog({ label, kind, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={kind} aria-label={label} onClose={onClose}>
      {children}
      <button type="button" class="close" aria-label="Close" onClick={() => dialog.current?.close()}>
        ×
      </button>
    </dialog>
  );
}

export function Enlarged({ url, alt, onClose }: Shown & { onClose(): void }): JSX.Element {
  const [zoomed, setZoomed] = useState(false);
  return (
    <Dialog label="Picture" kind="enlarged" onClose={onClose}>
      <div>
        <button type="button" aria-pressed={zoomed} title="Zoom" onClick={() => setZoomed(!zoomed)}>
          <img src={url} alt={alt} />
        </button>
      </div>
    </Dialog>
  );
}
