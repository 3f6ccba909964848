import type { Colour } from "../../../../games/territory/rules.ts";
import { campsOf } from "../../../../games/territory/teams.ts";
import type { SeatView } from "../../../../games/territory/views/view.ts";
import { AND, counted, nameOf } from "./phrases.ts";

/** Those with the most of something, as the subject of a sentence, and how much. Nobody, if all are level. */
function bestAt(view: SeatView, reader: Colour, key: "regions" | "landPoints"): { who?: string; amount: string } {
  const { rules, seat, standings } = view;
  const totalOf = (camp: readonly Colour[]): number =>
    standings.reduce((sum, it) => sum + (camp.includes(it.colour) ? (it[key] ?? 0) : 0), 0);
  const camps = campsOf(rules);
  const most = Math.max(...camps.map(totalOf));
  const best = camps.filter((camp) => totalOf(camp) === most);
  const amount = `${counted(most, key === "regions" ? "region" : "land point")}${best.length > 1 ? " each" : ""}`;
  if (best.length === camps.length) return { amount };
  const names = best.map((camp) => {
    const [mine, yours] = [camp.includes(seat), camp.includes(reader)];
    const name = nameOf(camp[0] ?? seat);
    if (rules.teams) return `${mine ? (yours ? "our" : "my") : yours ? "your" : `${name}'s`} team`;
    return mine ? "I" : yours ? "you" : name;
  });
  const verb = names.length > 1 || names.includes("I") || names.includes("you") ? "have" : "has";
  return { who: `${AND.format(names.toSorted((a, b) => Number(a === "I") - Number(b === "I")))} ${verb}`, amount };
}

/** Who is winning, by the public standings. Deep fog hides land points, and any fog the rest of a score. */
export function whoLeads(view: SeatView, reader: Colour): string {
  const land = bestAt(view, reader, "regions");
  const ofLand = land.who ? `${land.who} the most land, with ${land.amount}` : `all sides are level at ${land.amount}`;
  const outright = `and it takes ${counted(view.rules.domination, "region")} to win outright`;
  if (view.fog === "deep") return `${ofLand}, ${outright}; failing that, points decide, and the fog hides those`;
  const { who, amount } = bestAt(view, reader, "landPoints");
  const ofPoints = who ? `${who} the best score, with ${amount}` : `the score is level at ${amount}`;
  return `${ofLand}, ${outright}; ${ofPoints}, not counting developed regions and gold`;
}
