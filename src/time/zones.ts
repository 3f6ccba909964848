import { type RawTimeZone, rawTimeZones } from "@vvo/tzdb";
import { DateTime, FixedOffsetZone, IANAZone } from "luxon";
import { ok, type Result, refuse } from "../games/result.ts";
import { allPlaces, fold, placesCalled } from "./places.ts";

/** Someone who types EST in July means the clocks of New York. Several zones are a question to put to them. */
const EVERYDAY = new Map(
  Object.entries({
    "et est edt eastern useastern nyc": ["America/New_York"],
    "ct cdt central uscentral": ["America/Chicago"],
    "mt mdt mountain": ["America/Denver"],
    "pt pst pdt pacific uspacific la": ["America/Los_Angeles"],
    "uk bst britain british england scotland wales greatbritain": ["Europe/London"],
    "cet cest centraleuropean": ["Europe/Berlin"],
    "eet eest easterneuropean": ["Europe/Athens"],
    "wet west westerneuropean": ["Europe/Lisbon"],
    holland: ["Europe/Amsterdam"],
    czechrepublic: ["Europe/Prague"],
    "bangalore bombay madras": ["Asia/Kolkata"],
    uae: ["Asia/Dubai"],
    korea: ["Asia/Seoul"],
    nz: ["Pacific/Auckland"],
    "china beijing": ["Asia/Shanghai"],
    cst: ["America/Chicago", "Asia/Shanghai", "America/Mexico_City", "America/Havana"],
    ist: ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
    victoria: ["Australia/Sydney", "America/Vancouver"],
    mst: ["America/Denver", "America/Phoenix"],
    ast: ["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"],
    "us usa america unitedstates": ["America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"],
  }).flatMap(([words, zones]) => words.split(" ").map((word) => [word, zones] as const)),
);

const cityOf = (zone: string): string => zone.slice(zone.lastIndexOf("/") + 1).replaceAll("_", " ");

/** A zone that a name may mean, and where the place of that name is. */
interface Meaning {
  zone: string;
  where?: string;
}

const indexBy = (namesOf: (zone: RawTimeZone) => string[]): { zone: string; key: string }[] =>
  rawTimeZones.flatMap((zone) => namesOf(zone).map((name) => ({ zone: zone.name, key: fold(name) })));

const BY_OWN_NAME = indexBy(({ name, group }) => [...group, cityOf(name)]);
const BY_OLD_NAME = indexBy(({ group }) => group.map(cityOf));
const BY_CLOCK_NAME = indexBy(({ alternativeName, abbreviation, dstAbbreviation = abbreviation }) => [
  alternativeName,
  abbreviation,
  dstAbbreviation,
]);

/** From the surest way of naming a zone to the least. */
const NAMINGS: ((key: string) => Meaning[])[] = [
  (key) => EVERYDAY.get(key)?.map((zone) => ({ zone })) ?? [],
  (key) => BY_OWN_NAME.filter((named) => named.key === key),
  (key) => placesCalled(key).map(({ zone, within }) => ({ zone, where: within[0] })),
  (key) => BY_OLD_NAME.filter((named) => named.key === key),
  (key) => BY_CLOCK_NAME.filter((named) => named.key === key),
];

const OFFSET = /^(?:utc|gmt|z)?(?:([+-])(\d\d?)(?::?([03]0|45)|[.,](0|5|75))?h?)?$/;

function parseOffset(typed: string): string | undefined {
  const text = typed.normalize("NFKC").toLowerCase().replace(/[−–—]/g, "-").replace(/\s/g, "");
  const parts = text ? OFFSET.exec(text) : null;
  if (!parts) return undefined;
  const [, sign = "+", hours = 0, minutes = 0, fraction = 0] = parts;
  const offset = Number(`${sign}${Number(`${hours}.${fraction}`) * 60 + Number(minutes)}`);
  return offset >= -12 * 60 && offset <= 14 * 60 ? FixedOffsetZone.instance(offset).name : undefined;
}

function zonesCalled(typed: string): Meaning[] {
  const offset = parseOffset(typed.trim().replace(/^etc\/(?=utc$|gmt$)/i, ""));
  if (offset) return [{ zone: offset }];
  const key = fold(typed);
  // Folding drops a minus sign, and IANA's Etc/GMT+5 is five hours behind UTC: neither is worth a wrong guess.
  if (!key || /\d/.test(key)) return [];
  for (const naming of NAMINGS) {
    // Some zones are newer than this Node's own tables.
    const found = naming(key).filter(({ zone }) => IANAZone.isValidZone(zone));
    if (found.length > 0) return found;
  }
  return [];
}

/** The same for zones whose clocks agree through the coming year. */
const clocksOf = (zone: string, now: number): string =>
  Array.from({ length: 12 }, (_, months) => DateTime.fromMillis(now, { zone }).plus({ months }).offset).join();

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function parseZone(typed: string, now: number): Result<string> {
  const byClocks = new Map<string, Meaning>();
  for (const meaning of zonesCalled(typed)) {
    const clocks = clocksOf(meaning.zone, now);
    if (!byClocks.has(clocks)) byClocks.set(clocks, meaning);
  }
  const [first, rival] = byClocks.values();
  if (!first) {
    return refuse(
      `I don't know the time zone “${typed}”. Try your country, a big city that shares your clock, or an offset such as UTC+2.`,
    );
  }
  if (!rival) return ok(first.zone);
  const choices = [...byClocks.values()].map(({ zone, where }) => cityOf(zone) + (where ? ` (${where})` : ""));
  return refuse(`“${typed}” can mean the clocks of ${OR.format(choices)}. Which? Give that city as the zone.`);
}

export const makeZone = (zone: string): string => (zone.includes("/") ? `${cityOf(zone)} time` : zone);

const COMMON = [
  ...["America/Los_Angeles", "America/Chicago", "America/New_York", "America/Sao_Paulo", "UTC", "Europe/London"],
  ...["Europe/Berlin", "Europe/Athens", "Asia/Kolkata", "Asia/Shanghai", "Asia/Tokyo", "Australia/Sydney"],
];

/** What half-typed text may be heading for, the likeliest first. */
export function zonesLike(typing: string, most: number): string[] {
  const key = fold(typing);
  if (!typing.trim()) return COMMON;
  const begun = [...BY_OWN_NAME, ...allPlaces(), ...BY_OLD_NAME, ...BY_CLOCK_NAME].filter(
    (named) => key && named.key.startsWith(key),
  );
  const names = new Set(begun.map(({ zone }) => zone));
  const likely = [...COMMON.filter((zone) => names.has(zone)), ...names].slice(0, most).filter(IANAZone.isValidZone);
  return [...new Set([...zonesCalled(typing).map(({ zone }) => zone), ...likely])].slice(0, most);
}
