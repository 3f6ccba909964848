import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MessageFlags } from "discord.js";
import { z } from "zod";
import { Complaint } from "../complaint.ts";
import { type Chain, isKnown, migrate, versionOf } from "../migrations/chain.ts";
import { POSTS_MIGRATIONS, WORLD_MIGRATIONS } from "../migrations/files.ts";
import { snowflake } from "./stand-in/rules/fields.ts";
import { type Message, newWorld, type Post, type Shelf, type World } from "./stand-in/world.ts";

export interface SavedWorld {
  world: World;
  files: Shelf;
  /** Writes what has changed, and returns once it is on disk. */
  save(): void;
}

// Only this module writes the files, so their outline is check enough.
const identified = z.looseObject({ id: snowflake });
const frameSchema = z.object({
  lastId: snowflake,
  bot: identified,
  people: z.record(snowflake, z.looseObject({ user: identified, dmId: snowflake })),
  guilds: z.record(snowflake, identified),
  channels: z.record(snowflake, identified),
  commands: z.array(identified),
});
const postsSchema = z.array(z.looseObject({ message: identified.extend({ attachments: z.array(identified) }) }));

const stampedSchema = z.object({ format: z.int().min(1), data: z.unknown() });

const stamp = (chain: Chain, data: unknown): string => JSON.stringify({ format: versionOf(chain), data });

function replace(file: string, data: string | Buffer): void {
  writeFileSync(`${file}.new`, data, { flush: true });
  renameSync(`${file}.new`, file);
}

/** One file for the people and channels, one for each channel's messages, and one for each attachment. */
export function openSavedWorld(dir: string): SavedWorld {
  const chat = join(dir, "chat");
  const shelf = join(chat, "files");
  const frameFile = join(chat, "world.json");
  const postsFile = (channelId: string): string => join(chat, `${channelId}.json`);
  mkdirSync(shelf, { recursive: true, mode: 0o700 });

  function read<T>(file: string, chain: Chain, schema: z.ZodType, blank: T): T {
    if (!existsSync(file)) return blank;
    try {
      const saved: unknown = JSON.parse(readFileSync(file, "utf8"));
      // The first release wrote no stamp.
      const { format, data } = stampedSchema.safeParse(saved).data ?? { format: 1, data: saved };
      if (isKnown(chain, format)) return schema.parse(migrate(chain, format, data)) as T;
    } catch (cause) {
      throw new Complaint(`Cannot read ${file}: restore it, or delete ${dir} to start the playground afresh.`, {
        cause,
      });
    }
    throw new Complaint(`A newer release of Fogbound wrote ${file}, so it was left as it is: upgrade first.`);
  }

  const world: World = { ...read(frameFile, WORLD_MIGRATIONS, frameSchema, newWorld("Fogbound")), posts: {} };
  const savedMessages = new Map<string, Message[]>();
  for (const id of Object.keys(world.channels)) {
    const posts = read<Post[]>(postsFile(id), POSTS_MIGRATIONS, postsSchema, []);
    savedMessages.set(id, messagesOf(posts));
    // An answer that was still on its way will never come.
    world.posts[id] = posts.filter(({ message }) => !(message.flags & MessageFlags.Loading));
  }
  const attached = new Set(
    messagesOf(Object.values(world.posts).flat()).flatMap(({ attachments }) => attachments.map(({ id }) => id)),
  );
  const unwanted = new Set(readdirSync(shelf).filter((id) => !attached.has(id)));
  let savedFrame = "";

  return {
    world,
    files: {
      get: (id) => (existsSync(join(shelf, id)) ? readFileSync(join(shelf, id)) : undefined),
      set: (id, data) => replace(join(shelf, id), data),
      // Not yet: the messages on disk still point to it.
      delete: (id) => unwanted.add(id),
    },
    save() {
      const frame = stamp(WORLD_MIGRATIONS, { ...world, posts: undefined });
      if (frame !== savedFrame) replace(frameFile, frame);
      savedFrame = frame;
      for (const [id, posts] of Object.entries(world.posts)) {
        const [now, before] = [messagesOf(posts), savedMessages.get(id) ?? []];
        if (now.length === before.length && now.every((message, index) => message === before[index])) continue;
        replace(postsFile(id), stamp(POSTS_MIGRATIONS, posts));
        savedMessages.set(id, now);
      }
      for (const id of unwanted) rmSync(join(shelf, id), { force: true });
      unwanted.clear();
    },
  };
}

const messagesOf = (posts: Post[]): Message[] => posts.map(({ message }) => message);
