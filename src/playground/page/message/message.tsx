import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Message } from "../../protocol.ts";
import type { User } from "../../stand-in/world.ts";
import { Avatar } from "../avatar.tsx";
import { useChat } from "../chat-context.ts";
import { AttachmentView, attachmentAt } from "./attachments.tsx";
import { Controls, type Use } from "./controls.tsx";
import { EmbedView } from "./embed.tsx";
import { Markdown, Stamp } from "./markdown.tsx";

const PRIVATE = 64;
const THINKING = 128;

const nameOf = (user: User): string => user.global_name ?? user.username;

/** The first words of a message, for a reply to quote. */
export const gistOf = ({ content, embeds: [embed] }: Message): string =>
  (content || embed?.title || embed?.description || "An attachment").split("\n")[0] ?? "";

/** Said by the person who sees it, or an answer for them alone. */
export const isOwn = ({ author, flags }: Message): boolean => !author.bot || Boolean(flags & PRIVATE);

interface Props {
  message: Message;
  onPress(article: HTMLElement): void;
  onReply?(message: Message): void;
}

export function MessageView({ message, onPress, onReply }: Props): JSX.Element {
  const { setup, act } = useChat();
  const article = useRef<HTMLElement>(null);
  const [busy, setBusy] = useState<string>();
  const {
    id: messageId,
    author,
    embeds,
    attachments,
    interaction_metadata: cause,
    referenced_message: quoted,
  } = message;
  const isPrivate = Boolean(message.flags & PRIVATE);
  const embedded = embeds.flatMap((it) => [it.image, it.thumbnail].map((one) => attachmentAt(one?.url, attachments)));

  const use: Use = async (customId, values) => {
    if (busy === customId) return;
    if (article.current) onPress(article.current);
    setBusy(customId);
    await act(values ? { type: "choose", messageId, customId, values } : { type: "press", messageId, customId });
    setBusy(undefined);
  };

  return (
    <article ref={article} class={isPrivate ? "message private" : "message"} tabIndex={-1}>
      {cause?.name && (
        <div class="cause">
          {nameOf(cause.user)} used <span class="mention">/{cause.name}</span>
        </div>
      )}
      {quoted && (
        <div class="cause">
          <b>@{nameOf(quoted.author)}</b> <Markdown text={gistOf(quoted)} />
        </div>
      )}
      <Avatar id={author.id} setup={setup} />
      <header>
        <b>{nameOf(author)}</b>
        {author.bot && <span class="tag">bot</span>}
        <Stamp at={Date.parse(message.timestamp)} style="t" />
        {message.edited_timestamp && <small>(edited)</small>}
        {onReply && !isPrivate && (
          <button type="button" aria-label="Reply to this message" title="Reply" onClick={() => onReply(message)}>
            ↰
          </button>
        )}
      </header>
      <div class="body">
        {message.flags & THINKING ? <i>{nameOf(author)} is thinking…</i> : null}
        {message.content && <Markdown text={message.content} />}
        <div class="spread">
          <div class="files">
            {attachments
              .filter((file) => !embedded.includes(file))
              .map((file) => (
                <AttachmentView file={file} />
              ))}
          </div>
          <div>
            {embeds.map((embed) => (
              <EmbedView embed={embed} attachments={attachments} />
            ))}
            {message.components.length > 0 && <Controls rows={message.components} busy={busy} use={use} />}
          </div>
        </div>
        {isPrivate && (
          <p class="only-you">
            Only you can see this ·{" "}
            <button type="button" onClick={() => act({ type: "dismiss", messageId })}>
              Dismiss
            </button>
          </p>
        )}
      </div>
    </article>
  );
}
