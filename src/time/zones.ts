import { type RawTimeZone, rawTimeZones } from "@vvo/tzdb";
import { DateTime, FixedOffsetZone, IANAZone } from "luxon";
import { ok, type Result, refuse } from "../games/result.ts";

const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’.]/gu, "")
    .replace(/[^\p{L}\p{N}+]+/gu, " ")
    .replace(/\b(?:standard|daylight|summer|time|zone|timezone)\b/g, "")
    .replaceAll(" ", "");

/** Someone who types EST in July means the clocks of New York. Several zones are a question to put to them. */
const EVERYDAY = new Map(
  Object.entries({
    "et est edt eastern useastern nyc": ["America/New_York"],
    "ct cdt central uscentral": ["America/Chicago"],
    "mt mdt mountain": ["America/Denver"],
    "pt pst pdt pacific uspacific la": ["America/Los_Angeles"],
    "uk bst britain british england scotland wales": ["Europe/London"],
    "cet cest centraleuropean": ["Europe/Berlin"],
    "eet eest easterneuropean": ["Europe/Athens"],
    "wet west westerneuropean": ["Europe/Lisbon"],
    "china beijing": ["Asia/Shanghai"],
    cst: ["America/Chicago", "Asia/Shanghai", "America/Mexico_City", "America/Havana"],
    ist: ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"],
    mst: ["America/Denver", "America/Phoenix"],
    ast: ["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"],
    "us usa america unitedstates": ["America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"],
  }).flatMap(([words, zones]) => words.split(" ").map((word) => [word, zones] as const)),
);

const cityOf = (zone: string): string => zone.slice(zone.lastIndexOf("/") + 1).replaceAll("_", " ");

/** From the surest way of naming a zone to the least. */
const NAMINGS: ((zone: RawTimeZone) => string[])[] = [
  ({ group }) => [...group, ...group.map(cityOf)],
  ({ mainCities, countryName }) => [...mainCities, countryName],
  ({ alternativeName, abbreviation, dstAbbreviation = abbreviation }) => [
    alternativeName,
    abbreviation,
    dstAbbreviation,
  ],
];

const INDEXES = NAMINGS.map((namesOf) =>
  rawTimeZones.map((zone) => ({ zone: zone.name, keys: namesOf(zone).map(fold) })),
);

/** Without any that is newer than this Node's own tables. */
function zonesWhere(fits: (key: string) => boolean, index: (typeof INDEXES)[number]): string[] {
  return index.flatMap(({ zone, keys }) => (keys.some(fits) && IANAZone.isValidZone(zone) ? zone : []));
}

const OFFSET = /^(?:utc|gmt|z)?(?:([+-])(\d\d?)(?::?([03]0|45)|[.,](0|5|75))?h?)?$/;

function parseOffset(typed: string): string | undefined {
  const text = typed.normalize("NFKC").toLowerCase().replace(/[−–—]/g, "-").replace(/\s/g, "");
  const parts = text ? OFFSET.exec(text) : null;
  if (!parts) return undefined;
  const [, sign = "+", hours = 0, minutes = 0, fraction = 0] = parts;
  const offset = Number(`${sign}${Number(`${hours}.${fraction}`) * 60 + Number(minutes)}`);
  return offset >= -12 * 60 && offset <= 14 * 60 ? FixedOffsetZone.instance(offset).name : undefined;
}

function zonesCalled(typed: string): readonly string[] {
  const offset = parseOffset(typed.trim().replace(/^etc\/(?=utc$|gmt$)/i, ""));
  if (offset) return [offset];
  const key = fold(typed);
  // Folding drops a minus sign, and IANA's Etc/GMT+5 is five hours behind UTC: neither is worth a wrong guess.
  if (!key || /\d/.test(key)) return [];
  const found = INDEXES.map((index) => zonesWhere((name) => name === key, index));
  return EVERYDAY.get(key) ?? found.find((zones) => zones.length > 0) ?? [];
}

/** The same for zones whose clocks agree through the coming year. */
const clocksOf = (zone: string, now: number): string =>
  Array.from({ length: 12 }, (_, months) => DateTime.fromMillis(now, { zone }).plus({ months }).offset).join();

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

export function parseZone(typed: string, now: number): Result<string> {
  const zones = [...new Map(zonesCalled(typed).map((zone) => [clocksOf(zone, now), zone])).values()];
  const [zone, rival] = zones;
  if (!zone) {
    return refuse(
      `I don't know the time zone “${typed}”. Try your country, a big city that shares your clock, or an offset such as UTC+2.`,
    );
  }
  if (!rival) return ok(zone);
  return refuse(
    `“${typed}” can mean the clocks of ${OR.format(zones.map(cityOf))}. Which? Give that city as the zone.`,
  );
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
  const begun = INDEXES.flatMap((index) =>
    index.filter(({ keys }) => key && keys.some((name) => name.startsWith(key))),
  );
  const names = new Set(begun.map(({ zone }) => zone));
  const likely = [...COMMON.filter((zone) => names.has(zone)), ...names].slice(0, most).filter(IANAZone.isValidZone);
  return [...new Set([...zonesCalled(typing), ...likely])].slice(0, most);
}
