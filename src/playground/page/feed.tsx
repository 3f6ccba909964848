import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../protocol.ts";
import { MessageView } from "./message/message.tsx";

const NEAR_END_PX = 60;

/**
 * What stays put as the feed changes: the top of the newest message, the feed's end, the foot of a pressed message, or
 * whatever the reader scrolled to.
 */
type Hold = "newest" | "end" | { pressed: HTMLElement; foot: number } | "reader";

const nearEnd = (box: HTMLElement): boolean => box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;

interface Props {
  messages: Message[];
  title: string;
  /** Rises whenever the person sends something, which takes them to the end. */
  sent: number;
  onReply?(message: Message): void;
}

export function Feed({ messages, title, sent, onReply }: Props): JSX.Element {
  const feed = useRef<HTMLDivElement>(null);
  const hold = useRef<Hold>("newest");
  const [behind, setBehind] = useState(false);
  const settledAt = useRef(0);

  function settle(): void {
    const [box, held] = [feed.current, hold.current];
    if (!box || held === "reader") return;
    if (held === "end") box.scrollTop = box.scrollHeight;
    else if (held === "newest") box.scrollTop = box.querySelector<HTMLElement>("article:last-child")?.offsetTop ?? 0;
    else if (held.pressed.isConnected) {
      const { top, bottom } = box.getBoundingClientRect();
      const controls = held.pressed.querySelector(".controls")?.clientHeight ?? 0;
      const foot = Math.min(bottom, Math.max(held.foot, top + controls + NEAR_END_PX));
      box.scrollTop += held.pressed.getBoundingClientRect().bottom - foot;
      // An edit may have removed the focused button; the keyboard then carries on from the same message.
      if (document.activeElement === document.body) held.pressed.focus({ preventScroll: true });
    }
    settledAt.current = box.scrollTop;
    box.toggleAttribute("data-more", !nearEnd(box));
  }

  function scrolled({ currentTarget: box }: { currentTarget: HTMLElement }): void {
    if (Math.abs(box.scrollTop - settledAt.current) < 1) return;
    settledAt.current = box.scrollTop;
    box.toggleAttribute("data-more", !nearEnd(box));
    hold.current = nearEnd(box) ? "end" : "reader";
    if (hold.current === "end") setBehind(false);
  }

  function follow(): void {
    hold.current = "newest";
    setBehind(false);
  }

  function holdPressed(pressed: HTMLElement): void {
    hold.current = { pressed, foot: pressed.getBoundingClientRect().bottom };
    settledAt.current = feed.current?.scrollTop ?? 0;
  }

  useLayoutEffect(follow, [sent]);
  useLayoutEffect(() => {
    if (hold.current === "reader") setBehind(true);
    else follow();
  }, [messages.at(-1)?.id]);
  useLayoutEffect(settle);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(settle);
    for (const part of [feed.current, feed.current?.firstElementChild]) if (part) observer.observe(part);
    return () => observer.disconnect();
  }, []);

  return (
    <div class="feed" ref={feed} onScroll={scrolled}>
      <div role="log" aria-label={title}>
        {messages.length === 0 && (
          <p class="empty">
            Nothing in {title} yet. Press <kbd>/</kbd> to see the commands.
          </p>
        )}
        {messages.map((message) => (
          <MessageView key={message.id} message={message} onPress={holdPressed} onReply={onReply} />
        ))}
      </div>
      {behind && (
        <button type="button" class="button primary behind" onClick={follow}>
          New messages ↓
        </button>
      )}
    </div>
  );
}
