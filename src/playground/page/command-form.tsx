import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useChat } from "./chat-context.ts";
import { keepFocus, useMenu } from "./message/menu.tsx";
import { type Draft, type Entry, fixedOffers, matching, type Offer, readDraft } from "./slash.ts";

const TYPING_PAUSE_MS = 80;

/** A chosen command, with a box for each option in use and a chip for each of the others. */
export function CommandForm({ start, onEnd }: { start: Draft; onEnd(): void }): JSX.Element {
  const { setup, act, ask } = useChat();
  const { slash } = start;
  const form = useRef<HTMLFormElement>(null);
  const [entries, setEntries] = useState(start.entries);
  const missing = (given: Draft["entries"]): string | undefined =>
    slash.options.find((it) => it.required && !given[it.name]?.text)?.name;
  const [focused, setFocused] = useState(missing(entries));
  const [suggested, setSuggested] = useState<{ option: string; offers: Offer[] }>();
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);

  const option = slash.options.find((it) => it.name === focused);
  const { text = "", value: picked } = entries[focused ?? ""] ?? {};
  const { values, fault } = readDraft({ slash, entries }, setup);
  const inUse = slash.options.filter((it) => it.required || it.name in entries);
  const unused = slash.options.filter((it) => !inUse.includes(it));

  useLayoutEffect(() => {
    form.current?.querySelector<HTMLElement>(focused ? `[name="${focused}"]` : ".send")?.focus();
  }, [focused]);
  useEffect(() => {
    if (!option?.autocomplete) return;
    let current = true;
    const timer = setTimeout(async () => {
      const options = { ...values, [option.name]: text };
      const { choices = [] } = await ask({ type: "suggest", name: slash.name, options, focused: option.name });
      if (current) setSuggested({ option: option.name, offers: choices });
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [focused, text]);

  function enter(name: string, entry: Entry): void {
    const next = { ...entries, [name]: entry };
    setEntries(next);
    setProblem(undefined);
    setFocused(entry.value === undefined ? name : missing(next));
  }

  const fixed = option && fixedOffers(option, setup);
  const live = suggested && suggested.option === focused ? suggested.offers : [];
  const offers = fixed ? matching(fixed, picked === undefined ? text : "") : live;
  const items = offers.map(({ name, value }) => ({ name, pick: () => enter(focused ?? "", { text: name, value }) }));
  const menu = useMenu(items, fixed && picked === undefined ? 0 : -1, text);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    if (fault) {
      setFocused(fault.option);
      setProblem(fault.sentence);
      return;
    }
    setBusy(true);
    const { error } = await act({ type: "command", name: slash.name, options: values });
    setBusy(false);
    if (!error) onEnd();
  }

  function pressed(event: KeyboardEvent): void {
    if (event.key === "Escape") onEnd();
    else if (event.target instanceof HTMLInputElement) menu.takes(event);
    else if (/^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && unused[0]) {
      // Typing straight on after the command's name fills its next option.
      event.preventDefault();
      enter(unused[0].name, { text: event.key });
    }
  }

  return (
    <form ref={form} class="composer" aria-label={`/${slash.name}`} onSubmit={send} onKeyDown={pressed}>
      {menu.view}
      <div class="context">
        <b>/{slash.name}</b>
        <span role={problem ? "alert" : undefined}>{problem ?? (option ?? slash).description}</span>
        <button type="button" class="close" aria-label="Cancel the command" onClick={onEnd}>
          ×
        </button>
      </div>
      <div class="line">
        <div class="options">
          {inUse.map(({ name }) => (
            <label key={name}>
              <span>{name}</span>
              <input
                type="text"
                name={name}
                autocomplete="off"
                autocapitalize="off"
                value={entries[name]?.text ?? ""}
                onFocus={() => setFocused(name)}
                onInput={(event) => enter(name, { text: event.currentTarget.value })}
                {...(name === focused && menu.box)}
              />
            </label>
          ))}
          {unused.map(({ name, description }) => (
            <button
              key={name}
              type="button"
              title={description}
              onMouseDown={keepFocus}
              onClick={() => enter(name, { text: "" })}
            >
              + {name}
            </button>
          ))}
        </div>
        <button type="submit" class="round send" aria-label="Send" aria-busy={busy}>
          ↑
        </button>
      </div>
    </form>
  );
}
