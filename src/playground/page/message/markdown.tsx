import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useChat } from "../chat-context.ts";
import { isWebAddress, type Markup, parseMarkup } from "./markup.ts";
import { stampText } from "./stamps.ts";

const TAGS = { em: "em", strong: "strong", underline: "u", strikethrough: "s", blockQuote: "blockquote" } as const;

export function Markdown({ text }: { text: string }): JSX.Element {
  const nodes = useMemo(() => parseMarkup(text).map(draw), [text]);
  return <div class="markdown">{nodes}</div>;
}

function draw(node: Markup): ComponentChildren {
  switch (node.type) {
    case "text":
      return node.content;
    case "br":
      return "\n";
    case "inlineCode":
      return <code>{node.content}</code>;
    case "codeBlock":
      return <pre>{node.content}</pre>;
    case "subtext":
      return <small>{node.content.map(draw)}</small>;
    case "spoiler":
      return <Spoiler>{node.content.map(draw)}</Spoiler>;
    case "heading": {
      const Tag = (["h2", "h3", "h4"] as const)[node.level - 1] ?? "h4";
      return <Tag>{node.content.map(draw)}</Tag>;
    }
    case "list":
      return (
        <ul>
          {node.items.map(({ depth, number, content }) => (
            <li class={`depth-${depth}`} value={number}>
              {content.map(draw)}
            </li>
          ))}
        </ul>
      );
    case "link":
    case "url":
    case "autolink":
      return <Link href={node.target}>{node.content.map(draw)}</Link>;
    case "user":
    case "role":
    case "channel":
      return <Mention {...node} />;
    case "slashCommand":
      return <span class="mention">/{node.fullName}</span>;
    case "timestamp":
      return <Stamp at={Number(node.timestamp) * 1000} style={node.format ?? "f"} />;
    default: {
      const Tag = TAGS[node.type];
      return <Tag>{node.content.map(draw)}</Tag>;
    }
  }
}

export function Link({ href, children }: { href?: string | null; children: ComponentChildren }): JSX.Element {
  if (!href || !isWebAddress(href)) return <span>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

function Spoiler({ children }: { children: ComponentChildren }): JSX.Element {
  const [shown, setShown] = useState(false);
  if (shown) return <span class="spoiler">{children}</span>;
  return (
    <button type="button" class="spoiler" aria-label="Show the spoiler" onClick={() => setShown(true)}>
      <span>{children}</span>
    </button>
  );
}

function Mention({ type, id }: { type: "user" | "role" | "channel"; id: string }): JSX.Element {
  const { setup, open } = useChat();
  if (type !== "channel") {
    const named = [setup.bot, ...setup.people, ...setup.guests, ...setup.roles].find((it) => it.id === id);
    return <span class="mention">@{named?.name ?? "unknown"}</span>;
  }
  const channel = setup.channels.find((it) => it.id === id);
  return (
    <button type="button" class="mention" disabled={!channel} onClick={() => open(id)}>
      #{channel?.name ?? "unknown"}
    </button>
  );
}

export function Stamp({ at, style }: { at: number; style: string }): JSX.Element {
  const [, setTick] = useState(0);
  const now = Date.now();
  useEffect(() => {
    if (style !== "R") return;
    const timer = setTimeout(() => setTick(Date.now()), Math.abs(at - now) < 90_000 ? 1000 : 30_000);
    return () => clearTimeout(timer);
  });
  return (
    <time dateTime={new Date(at).toISOString()} title={stampText(at, "F", now)}>
      {stampText(at, style, now)}
    </time>
  );
}
