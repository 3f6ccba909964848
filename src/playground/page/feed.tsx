import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Message } from "../protocol.ts";
import { isOwn, MessageView } from "./message/message.tsx";

const NEAR_END_PX = 60;
const GLIMPSE_PX = 40;

/**
 * What stays put as the feed changes: the top of one message, the feed's end, the foot of a pressed message, or
 * whatever the reader scrolled to.
 */
type Hold = { top: HTMLElement } | "end" | { pressed: HTMLElement; foot: number } | "reader";

const hasPicture = (article: HTMLElement): boolean => article.querySelector(".picture") !== null;
const articlesIn = (box: HTMLElement | null): HTMLElement[] => [...(box?.querySelectorAll("article") ?? [])];
const firstOutOfSight = (box: HTMLElement): HTMLElement | undefined =>
  articlesIn(box).find(({ offsetTop }) => offsetTop > box.scrollTop + box.clientHeight - GLIMPSE_PX);
const nearEnd = (box: HTMLElement): boolean => box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;

interface Props {
  messages: Message[];
  title: string;
  inDm: boolean;
  /** Rises whenever the person sends something, which takes them to the end. */
  sent: number;
  onReply?(message: Message): void;
}

export function Feed({ messages, title, inDm, sent, onReply }: Props): JSX.Element {
  const feed = useRef<HTMLDivElement>(null);
  const hold = useRef<Hold>("end");
  const known = useRef(new Set(inDm ? [] : messages.slice(0, -1).map(({ id }) => id)));
  const [behind, setBehind] = useState(false);
  const settledAt = useRef(0);

  function settle(): void {
    const [box, held] = [feed.current, hold.current];
    if (!box) return;
    note(box);
    if (held === "reader") return;
    if (held === "end") box.scrollTop = box.scrollHeight;
    else if ("top" in held) box.scrollTop = held.top.isConnected ? held.top.offsetTop : box.scrollHeight;
    else if (held.pressed.isConnected) {
      const { top, bottom } = box.getBoundingClientRect();
      const controls = held.pressed.querySelector(".controls")?.clientHeight ?? 0;
      const foot = Math.min(bottom, Math.max(held.foot, top + controls + NEAR_END_PX));
      box.scrollTop += held.pressed.getBoundingClientRect().bottom - foot;
      // An edit may have removed the focused button; the keyboard then carries on from the same message.
      if (document.activeElement === document.body) held.pressed.focus({ preventScroll: true });
    }
    settledAt.current = box.scrollTop;
    note(box);
  }

  function note(box: HTMLElement): void {
    box.toggleAttribute("data-more", !nearEnd(box));
    setBehind(firstOutOfSight(box) !== undefined);
  }

  function scrolled({ currentTarget: box }: { currentTarget: HTMLElement }): void {
    if (Math.abs(box.scrollTop - settledAt.current) < 1) return;
    settledAt.current = box.scrollTop;
    hold.current = nearEnd(box) ? "end" : "reader";
    note(box);
  }

  /** Goes to the newest message, but a picture gives way only to another, or to something that the person did. */
  function follow(): void {
    const [articles, held] = [articlesIn(feed.current), hold.current];
    const fresh = messages.flatMap((message, at) => {
      const article = articles[at];
      return article && !known.current.has(message.id) ? { article, own: isOwn(message) } : [];
    });
    known.current = new Set(messages.map(({ id }) => id));
    if (held === "reader") return;
    const shown = held === "end" ? undefined : "top" in held ? held.top : held.pressed;
    const lead = fresh.findLast(({ article, own }) => own || hasPicture(article))?.article ?? shown;
    const top = lead?.isConnected && hasPicture(lead) ? lead : fresh.at(-1)?.article;
    if (top && top !== shown) hold.current = { top };
  }

  function readOn(): void {
    const top = feed.current && firstOutOfSight(feed.current);
    if (top) hold.current = { top };
    settle();
  }

  function holdPressed(pressed: HTMLElement): void {
    hold.current = { pressed, foot: pressed.getBoundingClientRect().bottom };
    settledAt.current = feed.current?.scrollTop ?? 0;
  }

  useLayoutEffect(() => {
    hold.current = "end";
  }, [sent]);
  useLayoutEffect(follow, [messages.at(-1)?.id]);
  useLayoutEffect(settle);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(settle);
    for (const part of [feed.current, feed.current?.firstElementChild]) if (part) observer.observe(part);
    return () => observer.disconnect();
  }, []);

  return (
    <>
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
      </div>
      {behind && (
        <button type="button" class="behind" onClick={readOn}>
          Newer messages ↓
        </button>
      )}
    </>
  );
}
