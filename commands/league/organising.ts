import { enterModel } from "../../src/community/league/entrants.ts";
import { cancelLeague, mayOrganise, removeEntrant, startLeague } from "../../src/community/league/organising.ts";
import type { LeagueView, Row } from "../../src/community/league/view.ts";
import { boldTitle, CALLED_OFF, leagueControl, nameOf, plainName } from "../../src/discord/community/league-words.ts";
import { button, rowsOf } from "../../src/discord/controls.ts";
import { type Answer, type Call, reply, say, update } from "../../src/discord/interactions/command.ts";
import { mayOpenTables } from "../../src/discord/interactions/hosting/open-match.ts";
import { actorOf, inLeague, leagueMeant, onLeague } from "../../src/discord/interactions/hosting/which-league.ts";
import { unhurried } from "../../src/discord/interactions/second-tap.ts";
import { escapeLine } from "../../src/discord/text/escape.ts";
import { counted } from "../../src/discord/text/phrases.ts";
import { refuse } from "../../src/games/result.ts";
import { nameFor } from "../../src/match/name.ts";
import { modelOptions, parseModel } from "../match/model.ts";

async function start(call: Call, { id }: LeagueView): Promise<Answer> {
  const league = await call.service.leagues.organise(id, actorOf(call), startLeague);
  if (!league.ok) return league;
  const count = league.value.rows.filter(({ out }) => !out).length;
  return say(
    `${boldTitle(league.value)} has started, with ${counted(count, "entrant")}. Its card shows each table as I open it.`,
  );
}

export const leagueStart = inLeague({
  name: "league start",
  description: "Start the league that you organise",
  options: {},
  run: start,
  controls: { "league-start": onLeague(start) },
});

async function cancel(call: Call, before: LeagueView, isSure: boolean): Promise<Answer> {
  const may = mayOrganise(before, actorOf(call));
  if (!may.ok) return may;
  if (!isSure) {
    return reply({
      content: `Cancel ${boldTitle(before)} for good? It will have no champion and open no more tables. Those that are being played go on.`,
      rows: rowsOf([button("Cancel the league", leagueControl("league-cancel", before, "sure"), "danger")]),
    });
  }
  const league = await call.service.leagues.organise(before.id, actorOf(call), cancelLeague);
  return league.ok ? update({ content: `${boldTitle(league.value)} is cancelled.` }) : league;
}

export const leagueCancel = inLeague({
  name: "league cancel",
  description: "Call off the league that you organise",
  options: {},
  run: (call, league) => cancel(call, league, false),
  controls: {
    "league-cancel": onLeague((call, league, { args: [sure] }) => cancel(call, league, sure === "sure")),
    "league-call-off": unhurried(
      onLeague(async (call, league, { args: [matchId = ""] }) => {
        const done = await call.service.leagues.callOff(league.id, actorOf(call), matchId);
        return done.ok ? say(`**${nameFor(matchId)}** is called off. ${CALLED_OFF}`) : done;
      }),
    ),
  },
});

export const leagueMove = inLeague({
  name: "league move",
  description: "Move the league that you organise to this channel, such as when its own is gone",
  options: {},
  async run(call, before) {
    const guild = await mayOpenTables(call, "A league");
    const league = guild.ok ? await call.service.leagues.move(before, actorOf(call), call.channelId) : guild;
    if (!league.ok) return league;
    return say(`${boldTitle(league.value)} is in this channel now, with its standings and its next tables.`);
  },
});

export const leagueModel = inLeague({
  name: "league model",
  description: "Enter a language model in the league that you organise",
  options: modelOptions,
  async run(call, { id }, typed) {
    const choice = parseModel(call, typed.model, typed.persona);
    if (!choice.ok) return choice;
    const { model = "", persona } = choice.value;
    const league = await call.service.leagues.organise(id, actorOf(call), (it) =>
      enterModel(it, call.person.id, model, persona),
    );
    return league.ok ? say(`${escapeLine(model)} is in ${boldTitle(league.value)}.`) : league;
  },
});

const removable = ({ rows }: LeagueView): Row[] => rows.filter(({ out, name }) => out !== "removed" && name);

const pinOf = ({ number }: Row): string => `#${number}`;

/** By a suggestion, a mention or a whole name: never by a part of one, since it is for good. */
const isCalled = (row: Row, typed: string): boolean =>
  [pinOf(row), `<@${row.personId}>`, plainName(row), row.name].some(
    (it) => it.toLowerCase() === typed.trim().toLowerCase(),
  );

export const leagueRemove = inLeague({
  name: "league remove",
  description: "Take an entrant out of the league that you organise, for good",
  options: {
    entrant: {
      description: "Whom",
      required: true,
      async suggest(call, typing, others) {
        const league = await leagueMeant(call, others.league);
        return (league.ok ? removable(league.value) : [])
          .map((row) => ({ name: plainName(row), value: pinOf(row) }))
          .filter(({ name }) => name.toLowerCase().includes(typing.trim().toLowerCase()));
      },
    },
  },
  async run(call, before, { entrant }) {
    const [row, other] = removable(before).filter((it) => isCalled(it, entrant));
    if (!row || other)
      return refuse(`“${entrant}” does not name one entrant of ${before.name}. Choose from the suggestions.`);
    const league = await call.service.leagues.organise(before.id, actorOf(call), (it, now) =>
      removeEntrant(it, row.number, now),
    );
    return league.ok
      ? say(`${nameOf(row)} is out of ${boldTitle(league.value)}. A table that they are playing at goes on.`)
      : league;
  },
});
