import { RESOURCES } from "../../games/territory/rules.ts";
import { coloursOf, teammatesOf } from "../../games/territory/teams.ts";
import { ledger, outputOf } from "../../games/territory/turn/economy.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import { button, makeControlId } from "../controls.ts";
import type { Report } from "../presenter.ts";
import type { Section } from "../text/pages.ts";
import { capitalised, counted, listed } from "../text/phrases.ts";
import { campName, campsIn, isTeammate } from "./camps.ts";
import { glossary } from "./glossary.ts";
import { betrayalsSuffered, changes, happenings, teamHappenings } from "./happenings.ts";
import { turnButtons } from "./orders/sheet.ts";
import { denounceButtons, pactSection } from "./pacts.ts";
import { draftPicture } from "./picture.ts";
import { finalScores } from "./recap/result.ts";
import { campaignBrief } from "./rules-campaign.ts";
import { sightingNote, sightingText } from "./sightings.ts";
import { urgent } from "./urgent.ts";
import { eventsOf, garrison, gold, place, player, side, type TerritorySnapshot, vp } from "./words.ts";

const firstTurn = ({ match, view: { rules } }: TerritorySnapshot): Section => ({
  heading: "Your first turn",
  lines: [
    `Take land: ${rules.teams ? `your team wins at once with ${rules.domination} regions` : `${rules.domination} regions win at once`}, or else ${rules.teams ? "with " : ""}the most points (VP) after turn ${rules.lastTurn}.`,
    `1. **Attack** a weak neighbour: the buttons show your odds${rules.set === "campaign" ? "" : ", and your iron pays for recruits"}.`,
    "2. **Deploy** turns iron into troops to guard a region, and **Move** sends troops down a road.",
    "3. **Ready** when you are done. Everyone's orders are secret, and happen at once.",
    `-# ${match.terms.suggest === false ? "" : "Unsure? **Orders**, then **Suggest**, fills in a turn for you. "}\`/learn\` teaches the game, and \`/rules\` has the rest.`,
  ],
});

/** For someone who is new to the seat. */
function teamBrief({ match, view }: TerritorySnapshot): Section {
  const mates = teammatesOf(view.rules, view.seat);
  if (mates.length === 0) return { lines: [] };
  return {
    heading: `Your team: ${campName(view.rules, view.seat)}`,
    lines: [
      `You play with ${listed(mates.map((mate) => player(match, mate)))}. Your regions and points add up, and you win or lose together.`,
      "You see what they see, and **Orders** shows the marches that they plan.",
      "You never fight each other: troops that you move into a teammate's region become theirs. Attack one region together, and whoever sends the most keeps it.",
    ],
  };
}

function teamTally(view: SeatView): string[] {
  const { rules, seat } = view;
  const ours = rules.teams && campsIn(view).find(({ colours }) => colours.includes(seat));
  if (!ours) return [];
  const mates = listed(["you", ...teammatesOf(rules, seat).map(side)]);
  return [
    `${capitalised(campName(rules, seat))} (${mates}) hold **${ours.regions}** of the ${rules.domination} regions needed to win outright.`,
  ];
}

export function holdings(view: SeatView, isBrief = false): string[] {
  const { output, capacity, army, score } = ledger(view);
  // The news of the hunger has just said what that costs.
  const cost = isBrief && eventsOf(view, "attrition").length > 0 ? "" : ", which costs upkeep and attrition";
  const upkeep = army > capacity ? `${army - capacity} over${cost}` : "no upkeep";
  return [
    `**${gold(view.halfGold)}** (+${output.gold} a turn) · **${view.iron} iron** (+${output.iron}) · **${vp(score)}**`,
    `**${counted(army, "troop")}**, capacity ${capacity} from ${output.food} food: ${upkeep}`,
    ...teamTally(view),
  ];
}

export function mapInWords(view: SeatView): Section[] {
  const own: string[] = [];
  const shared: string[] = [];
  const seen: string[] = [];
  const distant = new Map<string, string[]>([...coloursOf(view.rules), null].map((owner) => [side(owner), []]));
  view.board.forEach((region, id) => {
    const { owner, troops, developed = false, walls } = view.regions[id] ?? {};
    const title = `**${region.name}** (${region.terrain}${developed ? ", developed" : ""}${walls ? `, ${counted(walls, "wall")}` : ""})`;
    const earlier = sightingText(view, id);
    if (owner === undefined || troops === undefined) {
      const holder = owner === undefined ? "unknown" : side(owner);
      distant.set(holder, [...(distant.get(holder) ?? []), region.name + sightingNote(view, id)]);
    } else if (owner === view.seat) {
      const output = outputOf(region, developed);
      const yields = RESOURCES.flatMap((resource) => (output[resource] > 0 ? `${output[resource]} ${resource}` : []));
      const roads = region.neighbours.map((neighbour) => place(view.board, neighbour));
      own.push(`${title}: ${garrison(troops)}\n-# Yields ${yields.join(", ")} · roads to ${roads.join(", ")}`);
    } else
      (isTeammate(view, owner) ? shared : seen).push(
        `${title}: ${side(owner)}, ${garrison(troops)}${earlier && ` · counted ${earlier}`}`,
      );
  });
  return [
    { heading: "Your regions", lines: own },
    { heading: "Your team's regions", lines: shared },
    { heading: "In sight", lines: seen },
    {
      heading: "In the fog",
      lines: [...distant].flatMap(([holder, names]) => (names.length > 0 ? `${holder}: ${names.join(", ")}` : [])),
    },
  ];
}

const DETAILS = "-# **Details** has the map in words, and each battle's numbers.";

export function report(snapshot: TerritorySnapshot): Report {
  const { match, view } = snapshot;
  const heading = view.ending
    ? "The last turn"
    : `What happened in turn ${view.turn - 1}${snapshot.lastTurnBy === "predecessor" ? ", before you took the seat" : ""}`;
  const isFirst = view.turn === 1 && !view.ending;
  const isNew = isFirst || snapshot.lastTurnBy === "predecessor";
  const standing = snapshot.out ? [] : [...holdings(view), ...(isNew ? glossary(view) : [])];
  const scores = view.ending && [finalScores(match, view.rules, view.ending)];
  const briefed = (told: Section[]): Section[] => [
    ...(isNew ? [teamBrief(snapshot)] : []),
    ...(isFirst ? [firstTurn(snapshot)] : told),
    ...(isNew && !view.ending ? [campaignBrief(view)] : []),
  ];
  const lead = [...betrayalsSuffered(view), ...urgent(snapshot)];
  return {
    news: [
      { lines: lead },
      ...briefed([
        { heading, lines: happenings(view, snapshot.lastTurnBy).filter((line) => !lead.includes(line)) },
        { heading: "Elsewhere in your team", lines: teamHappenings(view) },
      ]),
      pactSection(view),
    ],
    position: scores ?? [{ lines: standing }, ...mapInWords(view)],
    gist: {
      news: [
        { lines: lead },
        ...briefed([{ heading, lines: changes(view, snapshot.lastTurnBy) }]),
        pactSection(view, true),
      ],
      position: scores ?? [{ lines: isNew ? [...standing, DETAILS] : snapshot.out ? [] : holdings(view, true) }],
    },
    picture: draftPicture(snapshot),
    buttons: [...turnButtons(snapshot, button("Orders", makeControlId("orders", match))), ...denounceButtons(snapshot)],
  };
}
