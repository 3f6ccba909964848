import type { Reader } from "../service/reader.ts";
import { guestsOf } from "./guests.ts";
import type { StartAnswer, StartRequest } from "./protocol.ts";
import { type GuildChannel, type Person, type StandIn, textOf } from "./stand-in/stand-in.ts";

export type SceneStarter = (person: Person, scene: StartRequest["scene"]) => Promise<StartAnswer>;

// Whatever the server's defaults, the match must be in the channel that is then opened, and against three bots.
const HERE = { thread: false };
const COMMANDS = { play: { "match new": { ...HERE, players: 4 }, "match start": {} }, watch: { "match watch": HERE } };

/** With the person who asks, they make 22 and 200. */
const GUESTS = { league: 21, queue: 199 };
const LEAGUE = { game: "territory", players: 4, length: 8, bots: "easy" };

/** In a channel of its own. It leaves the person a tap away from joining in. */
async function crowdScene(discord: StandIn, person: Person, scene: keyof typeof GUESTS): Promise<StartAnswer> {
  const channel = discord.addChannel(`${scene}-${discord.channels().filter(({ thread }) => !thread).length + 1}`);
  // Whatever it answers, even a refusal, stands in the channel.
  if (scene === "league") await person.command(channel, "league new", LEAGUE);
  for (const guest of guestsOf(discord, GUESTS[scene])) {
    const { message } = await guest.command(channel, `${scene} join`);
    // Nobody will read it, and it would push the channel's own messages out.
    if (message) discord.deleteMessage(message);
  }
  if (scene === "queue") await person.command(channel, "match find");
  return { channelId: channel.id };
}

/** The first screen's buttons. Each only types commands, in the DM or a channel that is free. */
export function sceneStarter(discord: StandIn, read: Reader): SceneStarter {
  async function phaseIn(channel: GuildChannel): Promise<string | undefined> {
    const id = await read.matchIn(channel.id);
    const match = id === undefined ? undefined : await read.publicMatch(id);
    return match?.ok ? match.value.phase : undefined;
  }

  async function freeChannel(): Promise<GuildChannel> {
    const channels = discord.channels().filter(({ thread }) => !thread);
    for (const channel of channels) {
      const phase = await phaseIn(channel);
      if (phase !== "lobby" && phase !== "playing") return channel;
    }
    return discord.addChannel(`table-${channels.length + 1}`);
  }

  const start: SceneStarter = async (person, scene) => {
    if (scene === "learn") {
      // Whatever it answers, even a refusal, stands in the DM.
      await person.command(person.dm, "learn");
      return { channelId: person.dm.id };
    }
    if (scene === "league" || scene === "queue") return crowdScene(discord, person, scene);
    const channel = await freeChannel();
    const standing = async (): Promise<string> => `${await read.matchIn(channel.id)} ${await phaseIn(channel)}`;
    for (const [command, options] of Object.entries(COMMANDS[scene])) {
      const before = await standing();
      const { message } = await person.command(channel, command, options);
      // A refusal looks like any other reply, but changes nothing.
      if ((await standing()) === before) return { error: textOf(message) };
    }
    return { channelId: scene === "play" ? person.dm.id : channel.id, matchChannelId: channel.id };
  };

  // One at a time, or two would find the same channel free.
  let latest: Promise<unknown> = Promise.resolve();
  return (person, scene) => {
    const started = latest.then(() => start(person, scene));
    latest = started.catch(() => {});
    return started;
  };
}
