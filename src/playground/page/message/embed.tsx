import type { JSX } from "preact";
import type { Embed } from "../../stand-in/rules/embeds.ts";
import type { Attachment } from "../../stand-in/world.ts";
import { AttachmentView, attachmentAt } from "./attachments.tsx";
import { Link, Markdown, Stamp } from "./markdown.tsx";

const edgeOf = (colour: number | null | undefined): { borderLeftColor?: string } =>
  colour == null ? {} : { borderLeftColor: `#${colour.toString(16).padStart(6, "0")}` };

export function EmbedView({ embed, attachments }: { embed: Embed; attachments: Attachment[] }): JSX.Element {
  const { author, title, description, fields, footer, timestamp } = embed;
  return (
    <div class="embed" style={edgeOf(embed.color)}>
      {embed.thumbnail && (
        <div class="thumbnail">
          <AttachmentView file={attachmentAt(embed.thumbnail.url, attachments)} />
        </div>
      )}
      {author && (
        <b>
          <Link href={author.url}>{author.name}</Link>
        </b>
      )}
      {title && (
        <div class="title">
          <Link href={embed.url}>
            <Markdown text={title} />
          </Link>
        </div>
      )}
      {description && <Markdown text={description} />}
      {fields && fields.length > 0 && (
        <dl>
          {fields.map(({ name, value, inline }) => (
            <div class={inline ? "inline" : undefined}>
              <dt>
                <Markdown text={name} />
              </dt>
              <dd>
                <Markdown text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      <AttachmentView file={attachmentAt(embed.image?.url, attachments)} />
      {(footer || timestamp) && (
        <footer>
          {footer?.text}
          {footer && timestamp && " • "}
          {timestamp && <Stamp at={Date.parse(timestamp)} style="s" />}
        </footer>
      )}
    </div>
  );
}
