import type { APIEmbed, RawFile } from "discord.js";
import type { Log } from "../log.ts";
import type { SeatSnapshot } from "../match/views.ts";
import type { ReplayFiles, ReplayFilesRequest } from "../pool/replay-files.ts";
import type { Sketch } from "../pool/tasks.ts";
import type { Replay } from "../replay/replay.ts";
import type { Sender } from "../store/delivery/addresses.ts";
import { type Button, type Row, withButton } from "./controls.ts";

/** Drawn only when the message is about to leave. */
export type Picture = Sketch & {
  name: string;
  alt: string;
  /** It joins the buttons of whichever message shows the picture. */
  button?: Button;
};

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
  /** These take the place of its embeds and rows only where its picture is really shown. */
  short?: { embeds: APIEmbed[]; rows: Row[] };
  /** A second picture, shown in the last embed: side by side, Discord would crop both. */
  figure?: Picture;
  /** One that would take them past `FILES_LIMIT` is left out, and the message says so. */
  files?: Upload[];
  /** Made into files only when the message is about to leave. */
  replay?: Replay;
  /** The id of a file that the message being edited already has, in place of a picture. */
  keptFile?: string;
  /** When it updates a turn's message, that message's news stays above it, under this snapshot's heading. */
  beneathNews?: SeatSnapshot;
  /** It takes the place of its recipient's earlier card in this match, so that stages do not pile up. */
  card?: true;
  /** It outdates its recipient's card, which is rewritten as this where it stands. */
  freshCard?: Message;
  /** Whom a Discord reply to it may be for. */
  replies?: Sender;
  rows?: Row[];
  /** The only people who are pinged. */
  mentions?: string[];
  /** The only role that is. */
  role?: string;
}

export interface Easel {
  draw(sketch: Sketch, canWait?: boolean): Promise<Buffer>;
  replayFiles(request: ReplayFilesRequest): Promise<ReplayFiles>;
}

export interface Payload {
  body: Record<string, unknown>;
  files: RawFile[];
  /** Of a short message: what its body must hold instead if Discord refuses the picture. */
  long?: { embeds: APIEmbed[]; components: Row[] };
}

/** The pictures of a message that can wait are drawn after those that someone is waiting for. */
export type Printer = (message: Message, canWait?: boolean) => Promise<Payload>;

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
export function printerFor(easel: Easel, log: Log, pictures = true): Printer {
  // The words hold all that a picture does, so a message goes out even if its pictures cannot.
  const draw = async (
    picture: Picture | undefined,
    canWait: boolean,
  ): Promise<(Upload & { alt: string }) | undefined> => {
    if (!picture || !pictures) return undefined;
    const { name, alt, button: _, ...sketch } = picture;
    const data = await easel.draw(sketch, canWait).catch((err: unknown) => log.error({ err }, "a picture failed"));
    return data ? { name, alt, contentType: "film" in sketch ? "image/gif" : "image/png", data } : undefined;
  };
  const replayFiles = async (replay?: Replay): Promise<{ files: Upload[]; notes: string[] }> => {
    if (!replay) return { files: [], notes: [] };
    const { files, notes } = await easel
      .replayFiles({ replay, room: FILES_LIMIT })
      .catch((err: unknown): ReplayFiles => {
        log.error({ err }, "a replay failed");
        return { files: [], notes: ["I could not make its files, through a fault of mine. Please ask again."] };
      });
    return { files: files.map((file) => ({ ...file, data: Buffer.from(file.data) })), notes };
  };
  return async (
    { replay, content = "", picture, short, figure, files = [], keptFile, mentions = [], role, ...words },
    canWait = false,
  ) => {
    const [above, within] = await Promise.all([draw(picture, canWait), draw(figure, canWait)]);
    const isShort = short && above;
    const { embeds = [], rows = [] } = isShort ? short : words;
    const drawn = [above, within].filter((file) => file !== undefined);
    const image = within && { image: { url: `attachment://${within.name}` } };
    const ofReplay = await replayFiles(replay);
    const { uploads, apologies } = fitted([...files, ...ofReplay.files]);
    return {
      body: {
        content: [content, ...ofReplay.notes, ...apologies].join("\n"),
        embeds: embeds.map((embed, index) => (index === embeds.length - 1 ? { ...embed, ...image } : embed)),
        components: withButton(rows, above && picture?.button),
        allowed_mentions: {
          parse: [],
          ...(mentions.length > 0 && { users: mentions }),
          ...(role && { roles: [role] }),
        },
        attachments: [
          ...(keptFile ? [{ id: keptFile }] : []),
          ...drawn.map(({ name, alt }, index) => ({ id: String(index), filename: name, description: alt })),
          ...uploads.map(({ name }, index) => ({ id: String(drawn.length + index), filename: name })),
        ],
      },
      files: [...drawn, ...uploads],
      ...(isShort && { long: { embeds: words.embeds ?? [], components: words.rows ?? [] } }),
    };
  };
}
