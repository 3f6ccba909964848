import type { Pact } from "../../../games/territory/diplomacy/diplomacy.ts";
import { at } from "../../../games/territory/position.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import { campsOf } from "../../../games/territory/teams.ts";
import type { TerritoryTypes } from "../../../games/territory/types.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import type { Backstage } from "../../../replay/backstage.ts";
import { remarkLines } from "../../messages/remarks.ts";
import type { Section } from "../../text/pages.ts";
import type { Vary } from "../../text/variety.ts";
import { crestOf } from "../camps.ts";
import { eventsOf, side, type TerritoryHeader } from "../words.ts";
import { assaults } from "./assaults.ts";
import { betrayals, denunciations, eliminations, fightingInShort } from "./front.ts";
import { intercepts } from "./intercepts.ts";
import { nameIn } from "./standings.ts";

const SHORT_REASON = 40;

function pactLine({ from, to, terms, last }: Pact): string | undefined {
  const both = `${side(from)} and ${side(to)}`;
  switch (terms.type) {
    case "peace":
      return `🕊️ At peace: ${both}, to turn ${last}`;
    case "attack":
      return `🤝 Allied against ${side(terms.target)}: ${both}, to turn ${last}`;
    case "keep-out":
      return `🚧 Keeping out of ${terms.region}: ${both}, to turn ${last}`;
    case "support":
      return `🤝 Promised for turn ${last}: ${side(to)} supports ${side(from)} at ${terms.region} with ${terms.troops}`;
    case "open-maps":
      return `🗺️ Open maps: ${both}`;
    case "demand":
      return undefined;
  }
}

const pacts = ({ pacts: all = [], turn, ending }: PublicView): string[] =>
  (ending ? [] : all).flatMap((pact) => (pact.first > turn ? [] : (pactLine(pact) ?? []))).map((line) => `-# ${line}`);

/** The turn at a glance, giving up a line at a time from the least weighty. The standings stay, less their small print. */
export function glances(view: PublicView, table: Section, vary: Vary): Section[][] {
  const news = [...betrayals(view), ...eliminations(view), ...fightingInShort(view, vary), ...denunciations(view)];
  const lines = table.lines.flatMap((row) => row.split("\n")).filter((line) => !line.startsWith("-# "));
  const standings = view.ending ? { ...table, lines } : { lines };
  return Array.from({ length: news.length + 1 }, (_, cut) => [{ lines: news.slice(0, news.length - cut) }, standings]);
}

/**
 * The turn as an exhibition's audience can read it, from the fullest telling to the shortest: each player's reason above
 * what came of it, then the letters. The shorter ones fall back on `news`, a match's ordinary lines.
 */
export function commentaries(
  match: TerritoryHeader,
  view: PublicView,
  { letters, remarks, earlier }: Backstage<TerritoryTypes>,
  { played, news, vary }: { played: number; news: Section; vary: Vary },
): Section[][] {
  const views = earlier();
  const colours = campsOf(view.rules).flat();
  const crested = (colour: Colour, name: string): string =>
    [crestOf(view.rules, colour), name].filter(Boolean).join(" ");
  const accounts = colours.map((colour) => ({
    heading: crested(colour, nameIn(match, colour)),
    lines: [...remarkLines(remarks[colour]), ...assaults(view, at(views, played - 1), colour, vary)],
  }));
  const reasons = (limit?: number): Section[] =>
    colours.map((colour) => ({ heading: crested(colour, side(colour)), lines: remarkLines(remarks[colour], limit) }));
  const upshots = { lines: [...betrayals(view), ...eliminations(view), ...denunciations(view)] };
  const closings = eventsOf(view, "maps-closed").map(({ by, to }) => `-# 🗺️ ${side(by)} closed its maps to ${side(to)}`);
  const mail = { heading: "Secret letters", lines: intercepts(letters, [...views, view], played) };
  return [
    [upshots, ...accounts, mail, { lines: [...closings, ...pacts(view)] }],
    [news, ...reasons(), mail],
    [news, ...reasons()],
    [news, ...reasons(SHORT_REASON)],
  ];
}
