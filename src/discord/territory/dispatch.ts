import type { TurnEvent } from "../../games/territory/events.ts";
import type { Ending, PublicView } from "../../games/territory/view.ts";
import type { Arrow } from "../../render/territory/scene.ts";
import type { Section } from "../pages.ts";
import { counted, listed } from "../phrases.ts";
import type { Dispatch } from "../presenter.ts";
import { mapPicture } from "./picture.ts";
import { gold, place, player, side, type TerritoryHeader, vp } from "./words.ts";

const VICTORIES: Record<Ending["by"], string> = {
  domination: "Won by domination",
  "last-standing": "Won as the last one standing",
  points: "Decided on points",
  agreement: "Drawn by agreement",
};

export function finalScores(match: TerritoryHeader, { by, winners, scores }: Ending): Section {
  const ranked = scores.toSorted(
    (a, b) => Number(winners.includes(b.colour)) - Number(winners.includes(a.colour)) || b.score - a.score,
  );
  const lines = ranked.map(({ colour, regions, fortresses, developed, halfGold, score }) => {
    if (regions === 0) return `${player(match, colour)}: out`;
    const parts = `${counted(regions, "region")}, ${counted(fortresses, "fortress", "fortresses")}, ${developed} developed, ${gold(halfGold)}`;
    return `${player(match, colour)}: **${vp(score)}**\n-# ${parts}`;
  });
  return { heading: VICTORIES[by], lines };
}

function tell(view: PublicView, event: TurnEvent): string[] {
  if (event.type === "eliminated") return [`🏳️ ${side(event.colour)} is out.`];
  if (event.type === "betrayed") {
    return [
      `🗡️ ${side(event.by)} broke its peace with ${side(event.victim)} at **${place(view.board, event.region)}**.`,
    ];
  }
  if (event.type !== "contested") return [];
  const name = `**${place(view.board, event.region)}**`;
  if (event.from === event.to) return [`🛡️ ${name} was attacked, and ${side(event.to)} held it.`];
  return [`⚔️ ${side(event.to)} took ${name} from ${side(event.from)}.`];
}

/** One line a traitor, however many denounce them, so that the recap always fits. */
function denunciations({ board, events, standings }: PublicView): string[] {
  return standings.flatMap(({ colour }) => {
    const charges = events.flatMap((event) => (event.type === "denounced" && event.traitor === colour ? event : []));
    const [first, second] = charges;
    if (!first) return [];
    const where = second || first.region === undefined ? "" : ` at **${place(board, first.region)}**`;
    const accusers = `${listed(charges.map(({ by }) => side(by)))} ${second ? "denounce" : "denounces"}`;
    return `📜 ${accusers} ${side(colour)} for breaking a peace${where}.`;
  });
}

function standings(match: TerritoryHeader, view: PublicView): Section {
  const ranked = view.standings.toSorted((a, b) => (b.landPoints ?? b.regions) - (a.landPoints ?? a.regions));
  const lines = ranked.map(({ colour, regions, landPoints }) => {
    const points = landPoints === undefined ? "" : `, ${counted(landPoints, "land point")}`;
    return `${player(match, colour)}: ${regions === 0 ? "out" : counted(regions, "region") + points}`;
  });
  return { heading: "Standings", lines };
}

const marchesIn = ({ events }: PublicView): Arrow[] => events.filter((event) => event.type === "marched");

export function dispatch(match: TerritoryHeader, view: PublicView): Dispatch {
  const played = view.ending ? view.turn : view.turn - 1;
  const unplayed = played === 0 || view.ending?.by === "agreement";
  const unseen = view.fog === "deep" && !view.open;
  const hidden = unseen && view.battles > 0 ? [`⚔️ ${counted(view.battles, "battle")} in the fog.`] : [];
  const lines = [...hidden, ...view.events.flatMap((event) => tell(view, event))];
  return {
    sections: [
      { heading: `Turn ${played}`, lines: lines.length > 0 || unplayed ? lines : ["No battles were fought."] },
      { lines: denunciations(view) },
      view.ending ? finalScores(match, view.ending) : standings(match, view),
    ],
    picture: mapPicture(match, view, marchesIn(view)),
  };
}
