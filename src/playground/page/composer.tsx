import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../protocol.ts";
import { useChat } from "./chat-context.ts";
import { CommandForm } from "./command-form.tsx";
import { recall, useKept } from "./kept.ts";
import { Markdown } from "./message/markdown.tsx";
import { keepFocus, useMenu } from "./message/menu.tsx";
import { gistOf } from "./message/message.tsx";
import { type Draft, matching, parseDraft, slashesOf } from "./slash.ts";

interface Props {
  /** Names the person and the channel. */
  room: string;
  title: string;
  inDm: boolean;
  replyTo?: Message;
  endReply(): void;
}

/** On a phone, focus raises a keyboard over the very thing that the person wants to read. */
const hasKeyboard = (): boolean => matchMedia("(pointer: fine)").matches;

export function Composer({ room, title, inDm, replyTo, endReply }: Props): JSX.Element {
  const { setup, act } = useChat();
  const box = useRef<HTMLTextAreaElement>(null);
  const [text = "", setText] = useKept<string>(`text ${room}`);
  const [draft, setDraft] = useKept<Draft>(`command ${room}`);
  const isTyping = useRef(hasKeyboard());
  const slashes = slashesOf(setup.commands, inDm);
  const wanted = text.startsWith("/") ? text.slice(1) : undefined;

  function begin(next: Draft, byTyping = false): void {
    isTyping.current = byTyping || hasKeyboard();
    setText("");
    setDraft(next);
    endReply();
  }

  const items = (wanted === undefined ? [] : matching(slashes, wanted)).map((slash) => ({
    name: `/${slash.name}`,
    note: slash.description,
    pick: () => begin({ slash, entries: {} }),
  }));
  const menu = useMenu(items, 0, wanted ?? "");
  useLayoutEffect(() => {
    if (replyTo) setDraft(undefined);
    if (replyTo || hasKeyboard()) box.current?.focus();
  }, [draft, replyTo]);

  function typed(line: string): void {
    const parsed = parseDraft(line, slashes);
    if (parsed) begin(parsed, true);
    else setText(line);
  }

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    if (wanted !== undefined) return items[0]?.pick();
    if (!text.trim()) return;
    setText("");
    const { error } = await act({ type: "say", content: text.trim(), replyTo: replyTo?.id });
    if (error) setText(text + (recall<string>(`text ${room}`) ?? ""));
    else endReply();
  }

  function pressed(event: KeyboardEvent): void {
    if (menu.takes(event)) return;
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) void send(event);
    if (event.key === "Escape") wanted === undefined ? endReply() : setText("");
  }

  function toggleCommands(): void {
    setText(wanted === undefined ? `/${text}` : wanted);
    if (hasKeyboard()) box.current?.focus();
  }

  if (draft) return <CommandForm draft={draft} isTyping={isTyping.current} onChange={setDraft} />;
  return (
    <form class="composer" onSubmit={send}>
      {menu.view || (wanted !== undefined && <p class="hint">No command here has that name.</p>)}
      {replyTo && (
        <div class="context">
          <b>Replying to</b>
          <Markdown text={gistOf(replyTo)} />
          <button type="button" class="close" aria-label="Cancel the reply" onClick={endReply}>
            ×
          </button>
        </div>
      )}
      <div class="line">
        <button type="button" class="round" aria-label="Commands" onMouseDown={keepFocus} onClick={toggleCommands}>
          /
        </button>
        <textarea
          ref={box}
          rows={1}
          aria-label="Message"
          placeholder={`Message ${title}`}
          value={text}
          onInput={(event) => typed(event.currentTarget.value)}
          onKeyDown={pressed}
          {...menu.box}
        />
        <button type="submit" class="round send" aria-label="Send" disabled={!text.trim()}>
          ↑
        </button>
      </div>
    </form>
  );
}
