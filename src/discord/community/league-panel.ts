import { type Actor, organises } from "../../community/league/organising.ts";
import type { LeagueView } from "../../community/league/view.ts";
import { nameFor } from "../../match/name.ts";
import { type Button, button, nextPage, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { BRAND_COLOUR } from "../messages/lobby/lobby-card.ts";
import { escapeLine } from "../text/escape.ts";
import { pageOf } from "../text/pages.ts";
import { entrantSection, entryButtons, rulesLines, stateLines, tableSection } from "./league-card.ts";
import { leagueControl, tableState, titleOf } from "./league-words.ts";

export const callOffButton = (league: LeagueView, matchId: string): Button =>
  button(`Call off ${nameFor(matchId)}`, leagueControl("league-call-off", league, matchId), "danger");

const MOST_STALLED = 10;

function organisersButtons(league: LeagueView): Button[] {
  return [
    ...(league.phase === "sign-ups" ? [button("Start", leagueControl("league-start", league), "primary")] : []),
    ...league.tables
      .filter(({ stalled }) => stalled)
      .slice(0, MOST_STALLED)
      .map(({ matchId }) => callOffButton(league, matchId)),
    button("Cancel the league…", leagueControl("league-cancel", league)),
  ];
}

/** All of a league, a page at a time, with what its reader can do. */
export function leaguePanel(league: LeagueView, reader: Actor, wanted = 0): Message {
  const own = league.rows.find(({ personId }) => personId === reader.id);
  const table = league.tables.find(({ entrants }) => own && entrants.includes(own.number));
  const yours = table ? [`Your table: ${table.threadId ? `<#${table.threadId}>, ` : ""}${tableState(table)}.`] : [];
  const head = { lines: [...stateLines(league), ...yours, ...rulesLines(league)] };
  const page = pageOf([head, entrantSection(league, reader.id), tableSection(league)], wanted);
  const isOn = league.phase !== "over";
  const leave = isOn ? [button("Drop out", leagueControl("league-leave", league))] : [];
  return {
    embeds: [{ title: escapeLine(titleOf(league)), description: page.text, color: BRAND_COLOUR }],
    rows: [
      ...rowsOf([
        ...nextPage(page, (number) => leagueControl("league-status", league, number)),
        ...(own && !own.out ? leave : entryButtons(league)),
      ]),
      ...rowsOf(isOn && organises(league, reader) ? organisersButtons(league) : []),
    ],
  };
}
