import { defineCommand, say, type Typed } from "../src/discord/interactions/command.ts";
import { isNone, namedZone, WHOSE_CLOCK, zoneNow, zoneOption } from "../src/discord/interactions/hosting/zone.ts";
import { ok, type Result, refuse } from "../src/games/result.ts";
import type { Reminders } from "../src/match/match.ts";
import { LONGEST_TURN, makeDuration, parseDuration } from "../src/time/duration.ts";
import { makeHours, parseHours } from "../src/time/time-of-day.ts";
import { MINUTE } from "../src/time/units.ts";

const LEADS = ["off", "usual", "15 minutes", "1 hour", "3 hours", "12 hours", "1 day"];

/** Undefined for the usual lead. */
function parseLead(typed: string): Result<number | undefined> {
  if (isNone(typed) || typed.trim() === "0") return ok(0);
  if (/^(?:usual|default|normal|on|yes|reset)\.?$/i.test(typed.trim())) return ok(undefined);
  const lead = parseDuration(typed.replace(/\b(?:before|ahead|early)\b.*/i, ""));
  if (!lead.ok || lead.value === 0 || (lead.value >= MINUTE && lead.value <= LONGEST_TURN)) return lead;
  return refuse(
    `A reminder can come 1 minute to ${makeDuration(LONGEST_TURN)} ahead, and I read “${typed}” as ${makeDuration(lead.value)}.`,
  );
}

/** Hours or a zone alone change only that half. */
function quietFrom(typed: Typed, kept: Reminders["quiet"], now: number): Result<Reminders["quiet"]> {
  if (typed.quiet === undefined && typed.zone === undefined) return ok(kept);
  if (typed.quiet !== undefined && isNone(typed.quiet)) return ok(undefined);
  const given = typed.quiet === undefined ? ok(undefined) : parseHours(typed.quiet);
  if (!given.ok) return given;
  const named = namedZone([typed.zone, given.value?.zone], now);
  if (!named.ok) return named;
  const [hours, zone] = [given.value?.hours ?? kept?.hours, named.value ?? kept?.zone];
  if (!hours) return refuse("A zone is only for quiet hours. Add “quiet”, such as 11pm-7am.");
  return zone ? ok({ hours, zone }) : refuse(WHOSE_CLOCK);
}

function describe({ leadMs, quiet }: Reminders, now: number): string[] {
  const hours = quiet && `${makeHours(quiet.hours)} (${zoneNow(quiet.zone, now)})`;
  if (leadMs === 0)
    return [
      "🔕 Reminders are off. `/reminders lead:usual` turns them on.",
      ...(hours ? [`🌙 Your quiet hours are kept: ${hours}.`] : []),
    ];
  return [
    leadMs === undefined
      ? "⏰ If you have not played, I remind you with a quarter of the turn left, or 6 hours if that is less. Turns under an hour have no reminder."
      : `⏰ If you have not played, I remind you ${makeDuration(leadMs)} before the deadline, or halfway through a turn too short for that.`,
    hours ? `🌙 Never from ${hours}: I remind you after that, or else before.` : "🌙 You have no quiet hours.",
    ...(hours
      ? [
          "From their next turn, matches keep deadlines out of those hours too where they can: `/match status` says if one does.",
        ]
      : []),
    "-# This holds in all your matches. To change it: `/reminders lead:2h`, `lead:off`, `quiet:11pm-7am zone:London` or `quiet:off`.",
  ];
}

export const reminders = defineCommand({
  name: "reminders",
  description: "See or change when you are reminded of a turn that you have not played",
  options: {
    lead: {
      description: "How long before the deadline, such as 2h; or off; or usual",
      maxLength: 60,
      suggest: async (_, typing) =>
        LEADS.filter((lead) => lead.startsWith(typing.trim().toLowerCase())).map((name) => ({ name, value: name })),
    },
    quiet: { description: "Hours in which you are never reminded, such as 11pm-7am; or off", maxLength: 60 },
    zone: zoneOption,
  },
  async run({ service, person }, typed) {
    const now = service.now();
    const kept = await service.reminders(person.id);
    if ((typed.lead ?? typed.quiet ?? typed.zone) === undefined) return say(describe(kept, now).join("\n"));
    const lead = typed.lead === undefined ? ok(kept.leadMs) : parseLead(typed.lead);
    if (!lead.ok) return lead;
    const quiet = quietFrom(typed, kept.quiet, now);
    if (!quiet.ok) return quiet;
    const chosen = { leadMs: lead.value, quiet: quiet.value };
    await service.setReminders(person.id, chosen);
    return say(["Saved.", ...describe(chosen, now)].join("\n"));
  },
});
