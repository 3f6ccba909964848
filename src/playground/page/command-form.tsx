import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Option } from "../stand-in/rules/commands.ts";
import { useChat } from "./chat-context.ts";
import { keepFocus, useMenu } from "./message/menu.tsx";
import { type Draft, fixedOffers, matching, type Offer, readDraft, spread } from "./slash.ts";

const TYPING_PAUSE_MS = 80;

interface Props {
  draft: Draft;
  /** Whether a keyboard is in use, which must then keep a box to type in. */
  isTyping: boolean;
  /** Undefined ends the command. */
  onChange(draft: Draft | undefined): void;
}

/** A chosen command, with a box for each option in use, a chip for each of the others, and room to type on. */
export function CommandForm({ draft, isTyping, onChange }: Props): JSX.Element {
  const { setup, act, ask } = useChat();
  const { slash, entries } = draft;
  const form = useRef<HTMLFormElement>(null);
  const onEnd = (): void => onChange(undefined);
  /** Typed beyond the last box, for as long as it may be the start of an option's name. */
  const [onward, setOnward] = useState("");
  const missing = (given: Draft["entries"]): string | undefined =>
    slash.options.find((it) => it.required && !given[it.name]?.text)?.name;
  const [focused, setFocused] = useState(missing(entries));
  const [suggested, setSuggested] = useState<{ option: string; offers: Offer[] }>();
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);

  const option = slash.options.find((it) => it.name === focused);
  const { text = "", value: picked } = entries[focused ?? ""] ?? {};
  const { values, fault } = readDraft(draft, setup);
  const inUse = slash.options.filter((it) => it.required || it.name in entries);
  const unused = slash.options.filter((it) => !inUse.includes(it));

  useLayoutEffect(() => {
    const beyond = (isTyping || document.activeElement?.matches(".beyond")) && unused.length > 0 ? ".beyond" : ".send";
    form.current?.querySelector<HTMLElement>(focused ? `[name="${focused}"]` : beyond)?.focus();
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

  function change(next: Draft["entries"], focus: string | undefined): void {
    onChange({ slash, entries: next });
    setOnward("");
    setProblem(undefined);
    setFocused(focus);
  }

  function enter(name: string, typed: string): void {
    const next = spread(draft, name, typed);
    change(next.entries, next.last);
  }

  function pick({ name, value }: Offer): void {
    const next = { ...entries, [focused ?? ""]: { text: name, value } };
    change(next, missing(next));
  }

  const namedBy = (start: string): Option[] => unused.filter(({ name }) => name.startsWith(start.toLowerCase()));

  function typeOn(typed: string): void {
    if (namedBy(typed.trimStart()).length > 0) setOnward(typed.trimStart());
    else if (unused[0]) enter(unused[0].name, typed);
  }

  const fixed = option && fixedOffers(option, setup);
  const live = suggested && suggested.option === focused ? suggested.offers : [];
  const offers = fixed ? matching(fixed, picked === undefined ? text : "") : live;
  const items = onward
    ? namedBy(onward).map(({ name, description }) => ({ name, note: description, pick: () => enter(name, "") }))
    : offers.map((offer) => ({ name: offer.name, pick: () => pick(offer) }));
  // Enter completes half a choice, and sends a whole one.
  const isHalfChosen = fixed !== undefined && values[focused ?? ""] === undefined;
  const menu = useMenu(items, onward || isHalfChosen ? 0 : -1, onward || text);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    if (onward) return items[0]?.pick();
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
                onInput={(event) => enter(name, event.currentTarget.value)}
                {...(name === focused && menu.box)}
              />
            </label>
          ))}
          {unused.length > 0 && (
            <input
              type="text"
              class="beyond"
              aria-label="More options"
              autocomplete="off"
              autocapitalize="off"
              value={onward}
              onFocus={() => setFocused(undefined)}
              onInput={(event) => typeOn(event.currentTarget.value)}
              {...(!focused && menu.box)}
            />
          )}
          {unused.map(({ name, description }) => (
            <button
              key={name}
              type="button"
              title={description}
              onMouseDown={keepFocus}
              onClick={() => enter(name, "")}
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
