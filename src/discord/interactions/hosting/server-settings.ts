import { type Refusal, refuse } from "../../../games/result.ts";
import type { HouseRules } from "../../../store/servers.ts";
import { type Answer, type Call, type Command, defineCommand, type Given, type Options } from "../command.ts";

export type Guild = NonNullable<Call["guild"]>;

export const NO_SERVER = refuse("These settings belong to a server. Use /server in one of its channels.");

interface ServerCommand<O extends Options> extends Omit<Command<O>, "run"> {
  run(call: Call, guild: Guild, options: Given<O>): Promise<Answer>;
}

/** Discord's own check would cover `/server show` too, and a server can override it. */
export const forModerators = <const O extends Options>({ run, ...spec }: ServerCommand<O>): Command =>
  defineCommand({
    ...spec,
    async run(call, options) {
      if (!call.guild) return NO_SERVER;
      if (call.guild.moderator) return run(call, call.guild, options);
      return refuse("Only someone with Manage Server can change this server's settings. /server show lists them.");
    },
  });

export const mayHost = ({ moderator, role }: Guild, { hosts }: HouseRules): boolean =>
  moderator || hosts === "everyone" || (hosts !== "moderators" && role(hosts.roleId)?.held === true);

/** Undefined where everyone may start matches. A DM or another server shows none of their roles. */
export async function isLicensed({ service, guild }: Call, matchId: string): Promise<boolean | undefined> {
  const match = await service.read.publicMatch(matchId);
  if (!match.ok) return undefined;
  const rules = await service.servers.rules(match.value.guildId);
  return rules.hosts === "everyone" ? undefined : guild?.id === match.value.guildId && mayHost(guild, rules);
}

/** Plain text, which may hold a role's name. */
export function hostsRule({ role }: Guild, { hosts }: Pick<HouseRules, "hosts">): string {
  if (hosts === "everyone") return "Everyone may start a match.";
  if (hosts === "moderators") return "Only moderators may start a match.";
  const name = role(hosts.roleId)?.name;
  return name === undefined
    ? "Only moderators may start a match, since the role that could has been deleted."
    : `Only moderators and people with the role “${name}” may start a match.`;
}

export const notAHost = (guild: Guild, rules: HouseRules, lead = ""): Refusal =>
  refuse(`${lead}${hostsRule(guild, rules)} Someone with Manage Server can change that with /server hosts.`);
