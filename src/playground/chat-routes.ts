import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { streamSSE } from "hono/streaming";
import { getMimeType } from "hono/utils/mime";
import type { z } from "zod";
import { orSentence, perform } from "./acts.ts";
import { isGuest } from "./guests.ts";
import { actRequest, type Messages, messagesQuery, type Setup, startRequest } from "./protocol.ts";
import type { SceneStarter } from "./scenes.ts";
import type { Message, Person, StandIn } from "./stand-in/stand-in.ts";
import type { Shelf } from "./stand-in/world.ts";

const BODY_LIMIT = 256 * 1024;
const COALESCE_MS = 30;
const PICTURE = /^image\/(png|jpeg|gif|webp)$/;

function refuse(status: 400 | 404 | 411 | 413 | 415, message: string): never {
  throw new HTTPException(status, { message });
}

function checked<T>(schema: z.ZodType<T>, input: unknown): T {
  const read = schema.safeParse(input);
  if (read.success) return read.data;
  const [issue] = read.error.issues;
  return refuse(400, `The request's ${issue?.path.join(".") || "body"} is wrong: ${issue?.message}.`);
}

async function bodyOf<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  // No other site can send this type without the browser asking first.
  if (!/^application\/json\b/i.test(c.req.header("content-type") ?? "")) refuse(415, "Send application/json.");
  // Hono's bodyLimit would leave the body half read, which breaks the next request on the connection.
  const length = Number(c.req.header("content-length") ?? refuse(411, "Send a Content-Length."));
  if (length > BODY_LIMIT) refuse(413, `The request is over ${BODY_LIMIT / 1024} KiB.`);
  return checked(schema, await c.req.json().catch(() => refuse(400, "The request is not JSON.")));
}

function withLocalFiles(message: Message): Message {
  const { attachments, referenced_message: quoted } = message;
  return {
    ...message,
    attachments: attachments.map((file) => ({
      ...file,
      url: `/files/${file.id}/${encodeURIComponent(file.filename)}`,
    })),
    ...(quoted && { referenced_message: withLocalFiles(quoted) }),
  };
}

/** The routes that protocol.ts describes. */
export function chatRoutes(discord: StandIn, files: Shelf, startScene: SceneStarter): Hono {
  const app = new Hono();
  const personOf = (personId: string): Person =>
    discord.people().find(({ id }) => id === personId) ?? refuse(404, "There is no such person: reload the page.");

  /** Undefined asks for the first. Another person's DM is as unknown as a channel that never was. */
  function placeOf(person: Person, placeId: string | undefined): { id: string } {
    const place = [...discord.channels(), person.dm].find(({ id }) => placeId === undefined || id === placeId);
    return place ?? refuse(404, "There is no such channel: reload the page.");
  }

  app.get("/api/setup", (c) => {
    const { bot, commands, guilds } = discord.world;
    return c.json({
      people: discord.people().flatMap(({ id, name, dm }) => (isGuest({ name }) ? [] : { id, name, dmId: dm.id })),
      guests: discord
        .people()
        .filter(isGuest)
        .map(({ id, name }) => ({ id, name })),
      channels: discord.channels().map(({ id, name, thread }) => ({ id, name, parentId: thread?.parentId })),
      roles: Object.values(guilds).flatMap(({ roles = [] }) => roles.map(({ id, name }) => ({ id, name }))),
      bot: { id: bot.id, name: bot.username },
      commands,
    } satisfies Setup);
  });

  app.get("/api/messages", (c) => {
    const query = checked(messagesQuery, c.req.query());
    const person = personOf(query.person);
    const seenIn = (place: { id: string }): Message[] => discord.messages(place, person).map(withLocalFiles);
    const messages: Messages = { channel: seenIn(placeOf(person, query.channel)), dm: seenIn(person.dm) };
    return c.json(messages);
  });

  app.get("/api/events", (c) =>
    streamSSE(c, async (stream) => {
      let timer: NodeJS.Timeout | undefined;
      const announce = (): void => {
        timer = undefined;
        // A browser drops an event that has no data.
        void stream.writeSSE({ event: "change", data: "{}", retry: 1000 });
      };
      const stopListening = discord.onChange(() => {
        timer ??= setTimeout(announce, COALESCE_MS);
      });
      announce();
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      stopListening();
      clearTimeout(timer);
    }),
  );

  app.post("/api/act", async (c) => {
    const act = await bodyOf(c, actRequest);
    const person = personOf(act.person);
    placeOf(person, act.channelId);
    return c.json(await orSentence(perform(discord, person, act)));
  });

  app.post("/api/start", async (c) => {
    const { person, scene } = await bodyOf(c, startRequest);
    return c.json(await orSentence(startScene(personOf(person), scene)));
  });

  app.get("/files/:id{[0-9]{1,20}}/:name", (c) => {
    const data = files.get(c.req.param("id")) ?? refuse(404, "There is no such file.");
    const type = getMimeType(c.req.param("name")) ?? "";
    return c.body(new Uint8Array(data), 200, {
      "Cache-Control": "private, max-age=31536000, immutable",
      // Anything but a picture is a download, so that no attached page runs on this origin.
      ...(PICTURE.test(type)
        ? { "Content-Type": type }
        : { "Content-Type": "application/octet-stream", "Content-Disposition": "attachment" }),
    });
  });

  return app;
}
