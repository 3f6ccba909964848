import type { APIEmbed, RawFile } from "discord.js";
import type { Log } from "../log.ts";
import type { Sketch } from "../pool/tasks.ts";
import type { Row } from "./controls.ts";

/** Drawn only when the message is about to leave. */
export interface Picture extends Sketch {
  name: string;
  alt: string;
}

/** What we say, the same whether it goes as a DM, a channel post or a private reply. */
export interface Message {
  content?: string;
  embeds?: APIEmbed[];
  picture?: Picture;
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

/** Every field is given, so that an edit replaces all that was there. */
export function printerFor(easel: Easel, log: Log): Printer {
  return async ({ content = "", embeds = [], picture, keptFile, rows = [], mentions = [] }) => {
    // The words hold all that the picture does, so a turn goes out even if its picture cannot.
    const data =
      picture &&
      (await easel
        .draw({ game: picture.game, scene: picture.scene })
        .catch((err: unknown) => log.error({ err }, "a picture failed")));
    const drawn = picture && data ? [{ ...picture, data }] : [];
    return {
      body: {
        content,
        embeds,
        components: rows,
        allowed_mentions: mentions.length > 0 ? { parse: [], users: mentions } : { parse: [] },
        attachments: keptFile
          ? [{ id: keptFile }]
          : drawn.map(({ name, alt }, id) => ({ id: String(id), filename: name, description: alt })),
      },
      files: drawn.map(({ name, data }) => ({ name, data, contentType: "image/png" })),
    };
  };
}
