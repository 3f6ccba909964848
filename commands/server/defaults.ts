import { say } from "../../src/discord/interactions/command.ts";
import { forModerators } from "../../src/discord/interactions/hosting/server-settings.ts";
import { defaultLines, withDefaults } from "../../src/discord/terms/defaults.ts";
import { EVERY_TERM } from "../../src/discord/terms/table.ts";
import { slashOptions, without } from "../../src/discord/terms/term.ts";
import { listed } from "../../src/discord/text/phrases.ts";
import { refuse } from "../../src/games/result.ts";

const ALL = "all";

export const serverDefaults = forModerators({
  name: "server defaults",
  description: "Choose what /match new assumes in this server (needs Manage Server)",
  options: {
    ...slashOptions(EVERY_TERM),
    clear: {
      description: "Forget one default, or all of them",
      maxLength: 60,
      // There are more terms than an option may have choices.
      async suggest({ service, guild }, typing) {
        const set = guild ? Object.keys((await service.servers.rules(guild.id)).defaults) : [];
        const fitting = [ALL, ...set].filter((name) => name.includes(typing.trim().toLowerCase()));
        return fitting.map((value) => ({ name: value, value }));
      },
    },
  },
  async run({ service }, guild, { clear: named, ...rest }) {
    const [now, typed, clear] = [service.now(), without(rest), named?.trim().toLowerCase()];
    if (clear !== undefined && clear !== ALL && !Object.hasOwn(EVERY_TERM, clear))
      return refuse(`There is no default called “${named}”, so nothing was changed. /server show lists them.`);
    const { defaults: old } = await service.servers.rules(guild.id);
    const kept = clear === ALL ? {} : without(old, [clear]);
    const next = withDefaults(kept, typed, now);
    if (!next.ok) {
      const alone = withDefaults({ zone: kept.zone }, typed, now);
      if (!alone.ok) return refuse(`${alone.reason} Nothing was changed.`);
      return refuse(
        `That does not fit the defaults that are already set, so nothing was changed. ${next.reason} /server show lists them, and “clear” forgets one.`,
      );
    }
    await service.servers.set(guild.id, "defaults", next.value);
    const lacking = typed.thread === "true" ? (guild.threads?.lacking ?? []) : [];
    const warning = `⚠️ In this channel I need ${listed(lacking)} before a match can have a thread.`;
    return say([...defaultLines(next.value, now), ...(lacking.length > 0 ? [warning] : [])].join("\n"));
  },
});
