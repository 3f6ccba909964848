import { type APIEmbed, RESTJSONErrorCodes as Code, DiscordAPIError } from "discord.js";
import type { Payload } from "../message.ts";
import { withSmallPrint } from "../text/small-print.ts";

const UPLOADS_LIMITED = 400001;
const OF_FILES: readonly unknown[] = [
  UPLOADS_LIMITED,
  Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
  Code.RequestEntityTooLarge,
  Code.FileUploadedExceedsMaximumSize,
];

function inWords({ body: refused, files, long }: Payload): Payload {
  const body: Payload["body"] = { ...refused, ...long };
  const { content, embeds, attachments } = body as { content: string; embeds: APIEmbed[]; attachments: object[] };
  const arePictures = files.every(({ contentType }) => contentType?.startsWith("image/"));
  const note = `Discord refused ${arePictures ? "the picture" : "the files"}, so this is in words alone.`;
  return {
    body: {
      ...body,
      content: withSmallPrint(content, note) ?? content,
      embeds: embeds.map(({ image: _, ...embed }) => embed),
      attachments: attachments.filter((attachment) => !("filename" in attachment)),
    },
    files: [],
  };
}

/** The words hold all that a picture does, so they go again without it. */
export async function orInWords<T>(payload: Payload, send: (payload: Payload) => Promise<T>): Promise<T> {
  try {
    return await send(payload);
  } catch (error) {
    const isOfFiles = error instanceof DiscordAPIError && (OF_FILES.includes(error.code) || error.status === 413);
    if (!isOfFiles || payload.files.length === 0) throw error;
    return send(inWords(payload));
  }
}
