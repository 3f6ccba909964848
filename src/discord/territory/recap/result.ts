import type { SeatId } from "../../../games/game.ts";
import { at } from "../../../games/territory/position.ts";
import { type Colour, colourSchema, type Rules } from "../../../games/territory/rules.ts";
import { campsOf, teammatesOf } from "../../../games/territory/teams.ts";
import { totalOf } from "../../../games/territory/turn/victory.ts";
import type { Ending } from "../../../games/territory/views/view.ts";
import type { Section } from "../../text/pages.ts";
import { capitalised, counted, listed } from "../../text/phrases.ts";
import { campName } from "../camps.ts";
import { gold, player, rulesOf, side, type TerritoryHeader, vp } from "../words.ts";

const victories = ({ teams }: Rules): Record<Ending["by"], string> => ({
  domination: "Won by domination",
  "last-standing": `Won as the last ${teams ? "team" : "one"} standing`,
  points: "Decided on points",
  agreement: "Drawn by agreement",
});

function scoreLine(match: TerritoryHeader, final: Ending["scores"][number]): string {
  const { colour, regions, fortresses, developed, halfGold, score } = final;
  if (regions === 0) return `${player(match, colour)}: out`;
  const parts = `${counted(regions, "region")}, ${counted(fortresses, "fortress", "fortresses")}, ${developed} developed, ${gold(halfGold)}`;
  return `${player(match, colour)}: **${vp(score)}**\n-# ${parts}`;
}

export function finalScores(match: TerritoryHeader, rules: Rules, { by, winners, scores }: Ending): Section {
  const hasWon = (camp: readonly Colour[]): number => Number(winners.includes(at(camp, 0)));
  const lines = campsOf(rules)
    .sort((a, b) => hasWon(b) - hasWon(a) || totalOf(scores, b).score - totalOf(scores, a).score)
    .flatMap((camp) => {
      const members = scores.filter(({ colour }) => camp.includes(colour)).map((final) => scoreLine(match, final));
      if (!rules.teams) return members;
      const { regions, score } = totalOf(scores, camp);
      const total = regions === 0 ? "out" : `${counted(regions, "region")}, ${vp(score)}`;
      return [`**${capitalised(campName(rules, at(camp, 0)))}: ${total}**`, ...members];
    });
  const shared = match.players.flatMap(({ seat, kind, shared }) =>
    shared && kind !== "computer" ? side(colourSchema.parse(seat)) : [],
  );
  const note = `-# 🧳 A caretaker or an earlier player also had ${listed(shared)} for a time.`;
  return { heading: victories(rules)[by], lines: shared.length > 0 ? [...lines, note] : lines };
}

/** Undefined unless a team has won. */
export function teamVerdict(match: TerritoryHeader): string | undefined {
  const rules = rulesOf(match);
  const won = rules.teams ? campsOf(rules).filter((camp) => match.winners.includes(at(camp, 0))) : [];
  if (won.length === 0) return undefined;
  const teams = capitalised(listed(won.map((camp) => campName(rules, at(camp, 0)))));
  return `🏆 ${teams} ${won.length === 1 ? "win" : "share the win"}: ${listed(won.flat().map((colour) => player(match, colour)))}!`;
}

export function stake(match: TerritoryHeader, seat: SeatId): string | undefined {
  const [rules, colour] = [rulesOf(match), colourSchema.parse(seat)];
  const living = teammatesOf(rules, colour).filter((mate) => match.players.some((it) => it.seat === mate && !it.out));
  if (living.length === 0) return undefined;
  return `${listed(living.map(side))} ${living.length === 1 ? "plays" : "play"} on: if ${campName(rules, colour)} win, so do you.`;
}
