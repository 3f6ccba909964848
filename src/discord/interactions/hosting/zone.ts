import { DateTime } from "luxon";
import { ok, type Result, refuse } from "../../../games/result.ts";
import { makeTime } from "../../../time/time-of-day.ts";
import { makeZone, parseZone, zonesLike } from "../../../time/zones.ts";
import { MOST_CHOICES } from "../../controls.ts";
import type { Option } from "../command.ts";

/** With the time there, which is how people know their own zone from a wrong one. */
export function zoneNow(zone: string, now: number): string {
  const { hour, minute } = DateTime.fromMillis(now, { zone });
  return `${makeZone(zone)}, now ${makeTime(hour * 60 + minute)}`;
}

export const zoneOption = {
  description: "The time zone of those hours: a city, a country, or an offset such as UTC+2",
  maxLength: 60,
  suggest: async ({ service }, typing) =>
    zonesLike(typing, MOST_CHOICES).map((zone) => ({ name: zoneNow(zone, service.now()), value: zone })),
} satisfies Option;

/** The one zone that was named, whether in `zone` or after a time, as in "8pm EST". */
export function namedZone(mentions: (string | undefined)[], now: number): Result<string | undefined> {
  let named: string | undefined;
  for (const mention of mentions) {
    if (mention === undefined) continue;
    // On a phone, editing a command turns a chosen suggestion back into its label.
    const zone = parseZone(mention.replace(/, now .*/, ""), now);
    if (!zone.ok) return zone;
    if (named && named !== zone.value)
      return refuse(`You named both ${makeZone(named)} and ${makeZone(zone.value)}. Give one time zone.`);
    named = zone.value;
  }
  return ok(named);
}

export const isNone = (typed: string): boolean => /^(?:none|off|no|never|stop)\.?$/i.test(typed.trim());

export const WHOSE_CLOCK = "By whose clock? Add “zone”, with a city such as London or an offset such as UTC+2.";
