import {
  type Answer,
  ask,
  type Call,
  type Control,
  type Press,
  say,
  type Typed,
  update,
} from "../../src/discord/interactions/command.ts";
import { isLicensed } from "../../src/discord/interactions/hosting/server-settings.ts";
import { WHOSE_CLOCK } from "../../src/discord/interactions/hosting/zone.ts";
import { unhurried } from "../../src/discord/interactions/second-tap.ts";
import { inMatch, UNUSABLE } from "../../src/discord/interactions/which-match.ts";
import { placeOf, seatIn } from "../../src/discord/messages/lobby/seating.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { changeLines } from "../../src/discord/terms/changes.ts";
import { defaultLines, savedFrom } from "../../src/discord/terms/defaults.ts";
import { makeLevels } from "../../src/discord/terms/levels.ts";
import { levelsPanel } from "../../src/discord/terms/levels-panel.ts";
import { settingsPanel, tapsOf, termForm, termPanel, termsOf, UNSET } from "../../src/discord/terms/panel.ts";
import { revised } from "../../src/discord/terms/setup.ts";
import { type Term, without } from "../../src/discord/terms/term.ts";
import { escapeText } from "../../src/discord/text/escape.ts";
import { gameNamed } from "../../src/games/registry.ts";
import { ok, type Refusal, type Result, refuse } from "../../src/games/result.ts";
import { mayAmend, type Revise } from "../../src/match/lobby/amend.ts";
import type { MatchHeader } from "../../src/match/views.ts";

export async function ownLobby(call: Call, matchId: string): Promise<Result<MatchHeader>> {
  const match = await call.service.read.publicMatch(matchId);
  if (!match.ok) return match;
  const may = mayAmend(match.value, call.person.id);
  if (!may.ok) return may;
  if ((await isLicensed(call, matchId)) !== false) return match;
  return refuse(
    `The server of ${match.value.name} limits who may start matches, so it takes a host whom /server show allows, in its channel, to change the terms.`,
  );
}

const forHost =
  (run: (call: Call, match: MatchHeader, press: Press) => Answer | Promise<Answer>): Control =>
  async (call, press) => {
    const match = await ownLobby(call, press.matchId);
    return match.ok ? run(call, match.value, press) : match;
  };

const moderates = ({ guild }: Call, { guildId }: MatchHeader): boolean => guild?.id === guildId && guild.moderator;

const panel = (call: Call, match: MatchHeader, ...note: string[]): Answer =>
  update(settingsPanel(match, termsOf(match, call.models), note, moderates(call, match)));

/** The refusal of a tap goes on the panel, whose menu would otherwise go on showing what was chosen. */
const shown = (call: Call, match: MatchHeader, answer: Answer): Answer =>
  answer.ok ? answer : panel(call, match, `⚠️ ${escapeText(answer.reason)}`);

const otherGame = ({ name, game }: MatchHeader): Refusal =>
  refuse(`That was for another game: ${name} is now ${gameNamed(game).title}. Nothing was changed.`);

function termIn({ models }: Call, match: MatchHeader, name = ""): Term | undefined {
  const terms = termsOf(match, models);
  return Object.hasOwn(terms, name) ? terms[name] : undefined;
}

async function change(
  call: Call,
  lobby: MatchHeader,
  choose: (match: MatchHeader) => Result<Typed>,
  show = (match: MatchHeader, ...note: string[]): Answer => panel(call, match, ...note),
): Promise<Answer> {
  const { service, person } = call;
  const { defaults } = await service.servers.rules(lobby.guildId);
  let before = lobby;
  const revise: Revise = (match) => {
    before = match;
    const choices = choose(match);
    return choices.ok ? revised(match, choices.value, service.now(), defaults) : choices;
  };
  const amended = await service.apply(lobby.id, { type: "amend", by: person.id, revise });
  if (!amended.ok) return amended;
  const match = amended.value;
  const lines = changeLines(before, match).map((line) => `✅ ${line}`);
  if (lines.length === 0) return show(match, "Nothing has changed.");
  const [was, is] = [before, match].map((it) => placeOf(it, seatIn(it, person.id)));
  return show(match, ...lines, ...(was === is ? [] : [`You are now ${is}.`]));
}

const setTerms = (call: Call, lobby: MatchHeader, choices: Typed): Promise<Answer> =>
  change(call, lobby, (match) => {
    if (choices.voice && !call.models?.includes(choices.voice))
      return refuse("Whoever runs this bot no longer offers that model. Nothing was changed.");
    return Object.keys(choices).every((name) => termIn(call, match, name)) ? ok(choices) : otherGame(match);
  });

const controls: Record<string, Control> = {
  settings: forHost((call, match, { args: [from] }) => {
    const answer = panel(call, match);
    // A card in the DM could be rewritten, but each change of terms edits it, and would wipe the panel.
    return from === "card" && answer.ok && answer.kind === "update" ? { ...answer, kind: "reply" } : answer;
  }),
  preset: forHost(async (call, lobby, { args: [id = ""] }) => {
    const answer = await change(call, lobby, (match) => {
      const seated = match.players.filter(({ kind }) => kind !== "empty").length;
      const choices = presenterOf(match).presets?.[id]?.terms(seated);
      return choices ? ok(choices) : otherGame(match);
    });
    return shown(call, lobby, answer);
  }),
  term: forHost((call, match, { values: [name = ""] }) => {
    const term = termIn(call, match, name);
    if (!term) return shown(call, match, otherGame(match));
    if (name === "levels") return update(levelsPanel(match));
    return term.example && tapsOf(term).length === 0
      ? ask(termForm(match, name))
      : update(termPanel(match, name, term));
  }),
  "set-term": forHost(async (call, match, { args: [name = ""], values: [value] }) => {
    const choices = { [name]: value === UNSET ? undefined : value };
    const answer = await setTerms(call, match, choices);
    return !answer.ok && answer.reason === WHOSE_CLOCK
      ? ask(termForm(match, name, choices))
      : shown(call, match, answer);
  }),
  levels: forHost((call, match, { args: [page] }) =>
    termIn(call, match, "levels") ? update(levelsPanel(match, Number(page))) : shown(call, match, otherGame(match)),
  ),
  "set-level": forHost(async (call, lobby, { args: [seat = "", page], values: [level] }) => {
    const choose = (match: MatchHeader): Result<Typed> => {
      const levels = makeLevels(without({ ...match.terms.levels, [seat]: level === UNSET ? undefined : level }));
      return termIn(call, match, "levels") ? ok({ levels }) : otherGame(match);
    };
    const answer = await change(call, lobby, choose, (match, ...note) =>
      update(levelsPanel(match, Number(page), note)),
    );
    return shown(call, lobby, answer);
  }),
  "type-term": forHost((call, match, { args: [name = ""] }) =>
    termIn(call, match, name) ? ask(termForm(match, name)) : shown(call, match, otherGame(match)),
  ),
  "typed-terms": forHost((call, match, { fields }) => {
    const choices = Object.fromEntries(Object.entries(fields).map(([name, text]) => [name, text?.trim() || undefined]));
    if (!match.terms.schedule && choices.zone && !choices.at && !choices.skip && !choices.quiet)
      return refuse("A time zone changes nothing without a deadline time, days off or quiet hours.");
    return setTerms(call, match, choices);
  }),
  "save-defaults": unhurried(
    forHost(async (call, match) => {
      if (!moderates(call, match)) return refuse("Only someone with Manage Server can change this server's defaults.");
      const { servers, now } = call.service;
      const defaults = savedFrom(match, (await servers.rules(match.guildId)).defaults);
      await servers.set(match.guildId, "defaults", defaults);
      return say(defaultLines(defaults, now()).join("\n"));
    }),
  ),
  async agree({ service, person }, { matchId }) {
    const agreed = await service.apply(matchId, { type: "agree", by: person.id });
    return agreed.ok
      ? say(`You have agreed that every letter of **${agreed.value.name}** is opened at the end.`)
      : agreed;
  },
};

export const matchSettings = inMatch({
  name: "match settings",
  description: "Change the terms of the lobby that you host",
  options: {},
  mismatch: ({ match }) => (match.phase === "lobby" ? 0 : UNUSABLE),
  async run(call, { matchId }) {
    const match = await ownLobby(call, matchId);
    return match.ok ? panel(call, match.value) : match;
  },
  controls,
});
