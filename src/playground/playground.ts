import { join } from "node:path";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { type Allowances, type Bot, type BotPlan, startBot } from "../bot.ts";
import type { Registry } from "../discord/interactions/command.ts";
import { openPort } from "../http/port.ts";
import type { LlmSettings } from "../llm/endpoint.ts";
import type { Log } from "../log.ts";
import { occupy } from "../store/folder-lock.ts";
import { startPrivateRedis } from "../store/private-redis.ts";
import { chatRoutes } from "./chat-routes.ts";
import { ownPageOnly, pagePolicy } from "./guard.ts";
import { playGuests } from "./guests.ts";
import { pageRoutes } from "./page-routes.ts";
import { openSavedWorld, type SavedWorld } from "./saved-world.ts";
import { sceneStarter } from "./scenes.ts";
import { type StandIn, startStandIn } from "./stand-in/stand-in.ts";

const PEOPLE = ["Ann", "Ben", "Cleo", "Dev", "Eve", "Finn", "Gus", "Hana"];
const MESSAGES_KEPT = 200;

export interface PlaygroundPlan extends Pick<BotPlan, "pool"> {
  registry: Registry;
  dataDir: string;
  /** 0 takes any free one. */
  port: number;
  log: Log;
  llm?: LlmSettings;
  allowances?: Allowances;
  /** The path of Discord's OpenAPI file, to check the bot's requests against. */
  openApi?: string;
}

export interface Playground {
  url: string;
  discord: StandIn;
  bot: Bot;
  stop(): Promise<void>;
}

/** The real bot on a Redis of its own, logged in to the stand-in, behind a chat page on loopback. */
export async function startPlayground({
  registry,
  dataDir,
  port,
  log,
  llm,
  allowances,
  openApi,
  pool,
}: PlaygroundPlan): Promise<Playground> {
  const dir = join(dataDir, "playground");
  const closers: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (const close of closers.splice(0).reverse()) await close();
  };
  const door = await openPort("127.0.0.1", port);
  closers.push(door.close);
  try {
    closers.push(await occupy(dir, "playground"));
    const redis = await startPrivateRedis(join(dir, "redis"));
    closers.push(redis.stop);
    const saved = openSavedWorld(dir);
    const discord = await openChat(saved, log, openApi);
    closers.push(discord.close);
    const { token, apiUrl } = discord;
    const bot = await startBot({
      token,
      apiUrl,
      redisUrl: redis.url,
      role: "all",
      publicUrl: door.url,
      llm,
      registry,
      log,
      pool,
      ...allowances,
    });
    const leaving = new AbortController();
    const guests = playGuests(discord, bot.service.read, log, leaving.signal);
    closers.push(
      bot.stop,
      door.close,
      () => guests,
      () => leaving.abort(),
    );

    const app = guardedApp(door.number, log)
      .route("/", chatRoutes(discord, saved.files, sceneStarter(discord, bot.service.read)))
      .route("/", pageRoutes());
    door.serve(bot.api ? app.route("/", bot.api) : app);
    return { url: door.url, discord, bot, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function openChat(saved: SavedWorld, log: Log, openApi: string | undefined): Promise<StandIn> {
  const discord = await startStandIn({
    ...saved,
    openApi,
    limits: { global: false, channel: false },
    keep: { messages: MESSAGES_KEPT, requests: 100 },
  });
  // The stand-in saves the bot's changes before it confirms them. This catches the people's.
  discord.onChange(() => {
    try {
      saved.save();
    } catch (err) {
      log.error({ err }, "the playground's messages were not saved");
    }
  });
  const isNew = discord.channels().length === 0;
  if (isNew) discord.addChannel("general");
  // A world that an earlier release saved has only the first four.
  for (const name of PEOPLE.slice(discord.people().length))
    discord.addPerson(name, { manageServer: name === PEOPLE[0] });
  if (isNew) discord.addRole("Regulars", discord.people().slice(0, 2));
  return discord;
}

function guardedApp(port: number, log: Log): Hono {
  return new Hono()
    .use(pagePolicy, ownPageOnly(port))
    .notFound((c) => c.json({ error: "There is nothing at this address." }, 404))
    .onError((err, c) => {
      if (err instanceof HTTPException) return c.json({ error: err.message }, err.status);
      log.error({ err }, "the playground failed a request");
      return c.json({ error: "The playground failed at that: its log says why." }, 500);
    });
}
