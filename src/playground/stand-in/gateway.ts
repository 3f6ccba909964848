import { randomUUID } from "node:crypto";
import type { Server } from "node:http";
import { GatewayIntentBits as Intent, GatewayOpcodes as Op } from "discord.js";
import { type WebSocket, WebSocketServer } from "ws";
import { z } from "zod";
import { guildShape } from "./shapes.ts";
import { guildChannels, type Site } from "./world.ts";

const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const BACKLOG = 1000;

const frame = z.discriminatedUnion("op", [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(Op.Resume), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);
type Frame = z.infer<typeof frame>;

interface Session {
  id: string;
  intents: number;
  shard: [number, number];
  seq: number;
  backlog: string[];
  socket?: WebSocket;
}

export interface Gateway {
  logins: { identified: number; resumed: number };
  dispatch: Site["dispatch"];
  connected(): boolean;
  /** 4000 lets the bot resume; 4007 and 4009 end the session, and what it missed is lost. */
  drop(code?: number): void;
  close(): void;
}

export function openGateway(server: Server, site: Site, token: string): Gateway {
  const sockets = new WebSocketServer({ noServer: true });
  const sessions = new Set<Session>();
  const logins = { identified: 0, resumed: 0 };

  function identify(socket: WebSocket, { intents, shard }: Pick<Session, "intents" | "shard">): void {
    for (const old of sessions) if (!old.socket && old.shard[0] === shard[0]) sessions.delete(old);
    const session: Session = { id: randomUUID(), intents, shard, seq: 0, backlog: [], socket };
    sessions.add(session);
    logins.identified++;
    const guilds = Object.values(site.world.guilds).filter((guild) => guild.hasBot && serves(session, guild.id));
    send(session, "READY", {
      v: 10,
      user: site.world.bot,
      application: { id: site.world.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: gatewayUrl(site),
      shard,
    });
    if (!(intents & Intent.Guilds)) return;
    const channels = guildChannels(site.world);
    for (const guild of guilds) send(session, "GUILD_CREATE", guildShape(site.world, guild, channels));
  }

  function resume(socket: WebSocket, id: string, seq: number): void {
    const session = [...sessions].find((it) => it.id === id);
    if (!session || seq > session.seq || session.seq - seq > session.backlog.length) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
      return;
    }
    session.socket = socket;
    logins.resumed++;
    for (const missed of session.backlog.slice(session.backlog.length - (session.seq - seq))) socket.send(missed);
    send(session, "RESUMED", {});
  }

  function receive(socket: WebSocket, it: Frame): void {
    if (it.op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
    if (!("d" in it)) return;
    if (it.d.token.replace(/^Bot /, "") !== token) socket.close(4004, "Authentication failed.");
    else if (it.op === Op.Resume) resume(socket, it.d.session_id, it.d.seq);
    else if (it.d.intents & PRIVILEGED) socket.close(4014, "Disallowed intent(s).");
    else if (it.d.shard[0] < 0 || it.d.shard[0] >= it.d.shard[1]) socket.close(4010, "Invalid shard.");
    else identify(socket, it.d);
    site.changed();
  }

  server.on("upgrade", (request, stream, head) => sockets.handleUpgrade(request, stream, head, greet));

  function greet(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => {
      const it = readFrame(String(data));
      if (it) receive(socket, it);
      else socket.close(4002, "Error while decoding payload.");
    });
    socket.on("close", (code) => {
      for (const session of sessions) if (session.socket === socket) detach(session, code);
      site.changed();
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  function detach(session: Session, code: number): void {
    session.socket = undefined;
    if ([1000, 1001, 4007, 4009].includes(code)) sessions.delete(session);
  }

  return {
    logins,
    connected: () => [...sessions].some((session) => session.socket),
    dispatch(event, data, intent, guildId) {
      for (const it of sessions) if ((it.intents & intent) === intent && serves(it, guildId)) send(it, event, data);
    },
    drop(code = 4000) {
      for (const session of sessions) detach(session, code);
      for (const socket of sockets.clients) socket.close(code);
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
    },
  };
}

export function gatewayUrl(site: Site): string {
  return site.origin.replace("http", "ws");
}

/** DMs all go to shard 0. */
function serves({ shard: [index, count] }: Session, guildId = "0"): boolean {
  return Number((BigInt(guildId) >> 22n) % BigInt(count)) === index;
}

function send(session: Session, event: string, data: object): void {
  const packet = JSON.stringify({ op: Op.Dispatch, t: event, s: ++session.seq, d: data });
  if (session.backlog.push(packet) > BACKLOG) session.backlog.shift();
  session.socket?.send(packet);
}

function readFrame(data: string): Frame | undefined {
  try {
    return frame.parse(JSON.parse(data));
  } catch {
    return undefined;
  }
}
