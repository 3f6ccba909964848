import { ok, type Result, refuse } from "../../../games/result.ts";
import { DIRECT, isDirect } from "../../../match/direct.ts";
import type { Amendment } from "../../../match/lobby/amend.ts";
import type { ComputerChoice } from "../../../match/match.ts";
import type { MatchHeader } from "../../../match/views.ts";
import { listed } from "../../text/phrases.ts";
import type { Call } from "../command.ts";
import { type Guild, mayHost, notAHost } from "./server-settings.ts";

/** Tells a host where their match went, if not here. */
export const whereabouts = (call: Call, match: MatchHeader): string =>
  match.channelId === call.channelId || isDirect(match) ? "" : ` in <#${match.channelId}>`;

/** What opens the match's thread, if it is to have one. A server's default holds only where a thread can be opened. */
async function threadFor(
  guild: Guild,
  asked: string | undefined,
  usual: string | undefined,
): Promise<Result<Guild["threads"]>> {
  const { threads, lacking } = guild;
  if (asked === "true" && !threads)
    return refuse(
      "I can open a thread only in an ordinary text channel or an announcement channel. Use one, or leave “thread” out to play here.",
    );
  if (threads && (asked ?? usual) === "true") {
    if (threads.lacking.length === 0) return ok(threads);
    const cause = asked ? "" : "This server's default is a thread for each match. ";
    const instead = lacking.length === 0 ? "choose thread: False to play in this channel" : "use another channel";
    return refuse(
      `${cause}I can't run a match in a thread here without ${listed(threads.lacking)}. Ask a moderator to allow that, or ${instead}.`,
    );
  }
  if (lacking.length === 0) return (await guild.barrier?.()) ?? ok(undefined);
  return refuse(
    `I can't run a match here without ${listed(lacking)}. Ask a moderator to allow that, or use another channel.`,
  );
}

/** For a queue or a league, which opens threads here on the caller's word. */
export async function mayOpenTables({ service, guild }: Call, what: string): Promise<Result<Guild>> {
  if (!guild) return refuse(`${what} belongs to a server, so use this in one of its channels.`);
  const rules = await service.servers.rules(guild.id);
  if (!mayHost(guild, rules)) return notAHost(guild, rules, `${what} starts matches. `);
  if (!guild.threads) return refuse(`${what} opens a thread for each table, so use this in an ordinary text channel.`);
  const lacking = [...new Set([...guild.lacking, ...guild.threads.lacking])];
  if (lacking.length === 0) return ok(guild);
  return refuse(
    `${what} opens a thread for each table, which I can't do here without ${listed(lacking)}. Ask a moderator to allow that, or use another channel.`,
  );
}

/** A lobby that seats the caller alone, and is played in their DM. */
export const openDirect = (
  { service, person: host }: Call,
  setup: Amendment & { rematchOf?: string },
): Promise<Result<MatchHeader>> => service.create({ ...setup, host, guildId: DIRECT, channelId: DIRECT });

/** Makes a match in the caller's channel, a new thread of it or their DM. `thread` is that option, as it was typed. */
export async function openMatch(
  call: Call,
  setup: Amendment,
  {
    thread: asked,
    ...more
  }: { thread: string | undefined; star?: ComputerChoice; rematchOf?: string; invited?: string[] },
): Promise<Result<MatchHeader>> {
  const { service, person: host, guild, channelId } = call;
  if (!guild) {
    if (setup.terms.exhibition)
      return refuse("An exhibition needs a channel for its recaps. Use /match watch in a server.");
    if (asked === "true") return refuse("A DM has no threads. Leave “thread” out to play here against computers.");
    return openDirect(call, { ...setup, ...more });
  }
  const rules = await service.servers.rules(guild.id);
  if (!mayHost(guild, rules)) return notAHost(guild, rules);
  const thread = await threadFor(guild, asked, rules.defaults.thread);
  if (!thread.ok) return thread;
  const [open, { lacking }] = [thread.value?.open, guild];
  const parentId = open ? lacking.length === 0 && channelId : guild.parentId?.();
  const made = await service.create({
    ...setup,
    ...more,
    host,
    guildId: guild.id,
    channelId,
    ...(parentId && !setup.terms.exhibition && { parentId }),
    openRoom: open && ((name) => open(`${name} (${setup.game.title})`)),
  });
  const wantsPlayers = !setup.terms.exhibition && !setup.terms.invitedOnly && !more.rematchOf && !guild.isPrivate;
  // The lobby is stored by now, and its host must be told so.
  if (made.ok && wantsPlayers && rules.ping && guild.role(rules.ping))
    await service.openTables.ping(made.value, rules.ping).catch(() => {});
  return made;
}
