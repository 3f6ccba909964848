import type { APIEmbed, RawFile } from "discord.js";
import type { Log } from "../log.ts";
import type { Sketch } from "../pool/tasks.ts";
import type { Row } from "./controls.ts";

/** Drawn only when the message is about to leave. */
export interface Picture extends Sketch {
  name: string;
  alt: string;
}

/** Discord's default limit for a file, in bytes. We hold all of a message's files together to it. */
export const FILES_LIMIT = 10 * 2 ** 20;

/** A file to download. Its name is ours, never a person's text. */
export interface Upload {
  name: string;
  contentType: string;
  data: Buffer;
}

/** What we say, the same whether it goes as a DM, a channel post or a private reply. */
export interface Message {
  content?: string;
  embeds?: APIEmbed[];
  picture?: Picture;
  /** One that would take them past `FILES_LIMIT` is left out, and the message says so. */
  files?: Upload[];
  /** The id of a file that the message being edited already has, in place of a picture. */
  keptFile?: string;
  /** When it updates a turn's message, that message's headline and news stay above it. */
  beneathNews?: boolean;
  /** It takes the place of its recipient's earlier card in this match, so that stages do not pile up. */
  card?: true;
  rows?: Row[];
  /** The only people who are pinged. */
  mentions?: string[];
}

export interface Easel {
  draw(sketch: Sketch): Promise<Buffer>;
}

export interface Payload {
  body: Record<string, unknown>;
  files: RawFile[];
}

export type Printer = (message: Message) => Promise<Payload>;

function fitted(files: readonly Upload[]): { uploads: Upload[]; apologies: string[] } {
  const uploads: Upload[] = [];
  const apologies: string[] = [];
  let room = FILES_LIMIT;
  for (const file of files) {
    if (file.data.length > room) {
      apologies.push(`I could not attach \`${file.name}\`: a message holds ${FILES_LIMIT / 2 ** 20} MiB of files.`);
    } else {
      uploads.push(file);
      room -= file.data.length;
    }
  }
  return { uploads, apologies };
}

/** Every field is given, so that an edit replaces all that was there. */
export function printerFor(easel: Easel, log: Log): Printer {
  return async ({ content = "", embeds = [], picture, files = [], keptFile, rows = [], mentions = [] }) => {
    // The words hold all that the picture does, so a turn goes out even if its picture cannot.
    const data =
      picture &&
      (await easel
        .draw({ game: picture.game, scene: picture.scene })
        .catch((err: unknown) => log.error({ err }, "a picture failed")));
    const drawn = picture && data ? [{ name: picture.name, contentType: "image/png", data }] : [];
    const { uploads, apologies } = fitted(files);
    return {
      body: {
        content: [content, ...apologies].join("\n"),
        embeds,
        components: rows,
        allowed_mentions: mentions.length > 0 ? { parse: [], users: mentions } : { parse: [] },
        attachments: [
          ...(keptFile ? [{ id: keptFile }] : []),
          ...drawn.map(({ name }) => ({ id: "0", filename: name, description: picture?.alt })),
          ...uploads.map(({ name }, index) => ({ id: String(drawn.length + index), filename: name })),
        ],
      },
      files: [...drawn, ...uploads],
    };
  };
}
