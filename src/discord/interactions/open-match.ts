import { rosterOf, rosters } from "../../agents/registry.ts";
import type { Game } from "../../games/game.ts";
import { GAMES } from "../../games/registry.ts";
import { ok, type Result, refuse } from "../../games/result.ts";
import type { ComputerChoice } from "../../match/match.ts";
import type { Terms } from "../../match/terms.ts";
import type { MatchHeader } from "../../match/views.ts";
import { presenterOf } from "../presenters.ts";
import { listed } from "../text/phrases.ts";
import type { Call, Choice, Option, Options, Typed } from "./command.ts";
import { type Guild, hostsRule, mayHost } from "./server-settings.ts";

export const choicesOf = (terms: Record<string, string>): Choice[] =>
  Object.entries(terms).map(([value, name]) => ({ name, value }));

export const gameOption = {
  description: "Which game",
  choices: GAMES.map(({ id, title }) => ({ name: title, value: id })),
} satisfies Option;

/** The options of these games, each marked with its game's title. */
export const settingsOf = (...games: readonly Game[]): Options =>
  Object.fromEntries(
    games.flatMap(({ id, title }) =>
      Object.entries(presenterOf({ game: id }).settings).map(([name, option]) => [
        name,
        { ...option, description: `${title}: ${option.description}` },
      ]),
    ),
  );

export const botsOption = {
  description: "Which computer players fill the empty seats",
  choices: choicesOf(Object.assign({}, ...Object.values(rosters).map(({ choices }) => choices))),
} satisfies Option;

export const threadOption = {
  description: "Play in a new thread, so that this channel can hold many matches",
  type: "boolean",
} satisfies Option;

/** Tells a host where their match went, if not here. */
export const whereabouts = (call: Call, { channelId }: MatchHeader): string =>
  channelId === call.channelId ? "" : ` in <#${channelId}>`;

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

/** The game that was asked for, provided that every option given is one that it has. */
export function chosenGame(typed: Typed): Result<Game> {
  const game = typed.game === undefined ? GAMES[0] : GAMES.find(({ id }) => id === typed.game);
  if (!game) return refuse(`The games are: ${GAMES.map(({ id }) => id).join(", ")}.`);
  const own = settingsOf(game);
  for (const other of GAMES) {
    const stray = Object.keys(settingsOf(other)).find((name) => typed[name] !== undefined && !own[name]);
    if (stray)
      return refuse(
        `“${stray}” is an option of ${other.title}, not of ${game.title}. Leave it out, or choose game: ${other.title}.`,
      );
  }
  if (game.silent && (typed.press ?? "none") !== "none")
    return refuse(`${game.title} is played without letters, so “press” can only be none. Leave it out.`);
  return ok(game);
}

/** Makes a match in the caller's channel or a new thread of it, with the game's options as typed or as `earlier` had them. */
export async function openMatch(
  call: Call,
  game: Game,
  typed: Typed,
  terms: Terms,
  { star, earlier }: { star?: ComputerChoice; earlier?: MatchHeader } = {},
): Promise<Result<MatchHeader>> {
  const { service, person: host, guild, channelId } = call;
  if (!guild) {
    return refuse(
      `A match needs a channel for its recaps. Use /match ${terms.exhibition ? "watch" : "new"} in a server.`,
    );
  }
  const rules = await service.servers.rules(guild.id);
  if (!mayHost(guild, rules))
    return refuse(`${hostsRule(guild, rules)} Someone with Manage Server can change that with /server hosts.`);
  const thread = await threadFor(guild, typed.thread, rules.defaults.thread);
  if (!thread.ok) return thread;
  const open = thread.value?.open;
  const roster = rosterOf(game.id);
  const { bots: filler = roster.standard } = typed;
  if (!Object.hasOwn(roster.choices, filler)) {
    return refuse(
      `The computer players of ${game.title} are ${listed(Object.keys(roster.choices))}. Choose one of those.`,
    );
  }
  const options = earlier ? ok(earlier.options) : presenterOf({ game: game.id }).parseOptions(typed);
  if (!options.ok) return options;
  return service.create({
    game,
    host,
    star,
    options: options.value,
    terms,
    filler,
    caretaker: roster.caretaker,
    guildId: guild.id,
    channelId,
    ...(earlier && { rematchOf: earlier.id }),
    openRoom: open && ((name) => open(`${name} (${game.title})`)),
  });
}
