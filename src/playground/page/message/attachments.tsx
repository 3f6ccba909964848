import type { JSX } from "preact";
import type { Attachment } from "../../stand-in/world.ts";
import { useChat } from "../chat-context.ts";

/** The attachment that an embed or a component names, by `attachment://` or by its address. */
export const attachmentAt = (url: string | undefined, attachments: Attachment[]): Attachment | undefined =>
  attachments.find((it) => url === it.url || url === `attachment://${it.filename}`);

export function AttachmentView({ file }: { file?: Attachment }): JSX.Element | null {
  const { enlarge } = useChat();
  if (!file) return null;
  if (!/^image\/(png|jpeg|gif|webp)$/.test(file.content_type)) {
    return (
      <a class="file" href={file.url} download={file.filename} title={file.description}>
        <span aria-hidden="true">↓</span>
        <b>{file.filename}</b>
        <small>{Math.ceil(file.size / 1000).toLocaleString()} kB</small>
      </a>
    );
  }
  const shown = { url: file.url, alt: file.description ?? file.filename };
  return (
    <button type="button" class="picture" title="Enlarge" onClick={() => enlarge(shown)}>
      <img src={shown.url} alt={shown.alt} />
    </button>
  );
}
