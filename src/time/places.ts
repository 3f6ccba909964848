import { rawTimeZones } from "@vvo/tzdb";
import cities from "city-timezones";

/** The same for every way of writing one name. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’.]/gu, "")
    .replace(/[^\p{L}\p{N}+]+/gu, " ")
    .replace(/\b(?:the|standard|daylight|summer|time|zone|timezone)\b/g, "")
    .replace(/\bsaint\b/g, "st")
    .replaceAll(" ", "");

/** A city, or the part of a state or country that keeps one zone's time. */
export interface Place {
  key: string;
  zone: string;
  people: number;
  /** What may follow its name, as in "Portland, Maine". The first tells it from its namesakes. */
  within: string[];
}

/** Where people say which state they live in. */
const FEDERAL = ["US", "CA", "AU"];
/** For a city that the table of zones names and the table of cities does not. */
const UNCOUNTED = 100_000;
/** A namesake this many times smaller is not what anyone means: London is not in Ontario. */
const DWARFED = 8;

function gather(): Place[] {
  const zoneOf = new Map([
    ...rawTimeZones.flatMap((zone) => zone.group.map((alias) => [alias, zone] as const)),
    ...rawTimeZones.map((zone) => [zone.name, zone] as const),
  ]);
  const places = new Map<string, Place>();
  const add = (name: string, zone: string, people: number, within: string[]): void => {
    const id = [name, zone, within[0]].join();
    const place = places.get(id) ?? { key: fold(name), zone, people: 0, within };
    place.people += people;
    places.set(id, place);
  };
  const nationals = new Map<string, number>();
  for (const { city, pop, province, state_ansi, country, iso2, iso3, timezone } of cities.cityMapping) {
    const zone = zoneOf.get(timezone)?.name;
    if (!zone) continue;
    const land = [country, iso2, iso3, ...(iso2 === "GB" ? ["UK", "England", "Scotland", "Wales"] : [])].map(String);
    const [name = city, ...rest] = city.split(",");
    const state = [province, state_ansi, ...rest].filter(Boolean);
    add(name, zone, pop, FEDERAL.includes(iso2) ? [...state, ...land] : [...land, ...state]);
    if (FEDERAL.includes(iso2) && province) add(province, zone, pop, ["the state", "state", ...land]);
    nationals.set(iso2, (nationals.get(iso2) ?? 0) + pop);
  }
  const counted = new Set([...places.values()].map(({ key, zone }) => key + zone));
  const countries = new Intl.DisplayNames("en", { type: "region" });
  for (const { name: zone, countryName, countryCode, mainCities } of rawTimeZones) {
    // Each of a country's zones weighs as much as the whole, so that none of them is passed over.
    for (const name of new Set([countryName, countries.of(countryCode) ?? countryName]))
      add(name, zone, nationals.get(countryCode) ?? UNCOUNTED, []);
    for (const city of mainCities.filter((name) => !counted.has(fold(name) + zone)))
      add(city, zone, UNCOUNTED, [countryName, countryCode]);
  }
  return [...places.values()].filter(({ key }) => key).sort((a, b) => b.people - a.people);
}

let known: Place[] | undefined;

/** The largest first. Most processes are never asked for a zone, so they are gathered on demand. */
export function allPlaces(): readonly Place[] {
  known ??= gather();
  return known;
}

/** All that a folded name may well mean, the largest first. */
export function placesCalled(key: string): Place[] {
  const begun = allPlaces().filter((place) => key.startsWith(place.key));
  const exact = begun.filter((place) => place.key === key);
  const fitting =
    exact.length > 0 ? exact : begun.filter((place) => place.within.some((area) => place.key + fold(area) === key));
  return fitting.filter(({ people }) => people * DWARFED >= (fitting[0]?.people ?? 0));
}
