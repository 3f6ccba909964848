import { gameNamed } from "../../games/registry.ts";
import type { Recap } from "../../match/effects.ts";
import type { MatchHeader, PublicMatch } from "../../match/views.ts";
import { type Backstage, turnToldBy } from "../../replay/backstage.ts";
import { type Button, button, makeControlId, type Row, rowsOf } from "../controls.ts";
import type { Message, Upload } from "../message.ts";
import type { Dispatch } from "../presenter.ts";
import { keepsCard, occupantLabel, playerLabel, presenterOf } from "../presenters.ts";
import { clip, oneLine, quoted } from "../text/escape.ts";
import { EMBED_LENGTH, EMBEDS_LENGTH, paginate, type Section } from "../text/pages.ts";
import { stamp } from "../text/phrases.ts";
import { linesOnScreen, SCREEN } from "../text/screen.ts";
import { absenceLines, takeButtons } from "./absence.ts";
import { clockLine } from "./clock.ts";
import { BRAND_COLOUR, exhibitionLine, lobbyCard, oracleTerms, termLines } from "./lobby/lobby-card.ts";
import { verdict } from "./turn-message.ts";

export const myTurn = (match: MatchHeader, ...beside: Button[]): Row[] =>
  rowsOf([button("My turn", makeControlId("my-turn", match), "primary"), ...beside]);

export const seedLine = ({ seed, seedHash }: MatchHeader): string =>
  seed ? `Seed: ${seed}` : `Seed's SHA-256: ${seedHash}`;

/** Of each proclamation, when a recap has no room for them whole. */
const EXCERPTS = [250, 150, 75, 25];
const PROCLAMATIONS_FILE = "proclamations.txt";

const embedsLength = ({ embeds = [] }: Message): number =>
  embeds.reduce((sum, { description = "", footer }) => sum + description.length + (footer?.text.length ?? 0), 0);

function bulletin(
  match: PublicMatch,
  content: string,
  { sections, abridged = [], picture }: Dispatch,
  around: { above?: readonly Section[]; below: readonly Section[] },
): Message {
  const seed = match.seed || match.turn === 1 ? seedLine(match) : "";
  const footer = seed ? { footer: { text: seed } } : {};
  // A channel post has no reader to page for, so a long one takes a second embed.
  const tellings = [sections, ...abridged].map((told) =>
    paginate([...(around.above ?? []), ...told, { lines: absenceLines(match) }, ...around.below], EMBED_LENGTH),
  );
  const pages = tellings.find((it) => it.join("").length + seed.length <= EMBEDS_LENGTH) ?? tellings.at(-1) ?? [];
  return {
    content,
    embeds: pages.map((description, index) => ({
      description,
      color: BRAND_COLOUR,
      ...(index === pages.length - 1 && footer),
    })),
    ...(picture && { picture }),
    rows: match.terms.exhibition ? [] : myTurn(match, ...takeButtons(match)),
  };
}

/** Also the text of the phone's notification, so the news comes before the deadline. */
function masthead(match: MatchHeader, { headline }: Dispatch): string {
  const presenter = presenterOf(match);
  if (match.phase === "cancelled") return `**${match.name}** was cancelled.`;
  if (match.phase === "finished") return `**${match.name}** is over. ${verdict(match)}`;
  const { exhibition } = match.terms;
  const label = presenter.turnLabel(match, match.turn);
  const news = headline && `📰 **${headline}**`;
  if (match.halt) return `**${match.name}** · ${label}\n${news ? `${news}\n` : ""}${clockLine(match)}`;
  const turn = exhibition ? `${label} plays out ${stamp(match.deadline, "R")}.` : clockLine(match);
  return match.turn === 1
    ? `**${match.name}**, ${exhibition ? "an exhibition" : "a match"} of ${gameNamed(match.game).title}, has begun.\n${turn}`
    : `**${match.name}** · ${news ? `${news}\n` : ""}${turn}`;
}

function proclamationsFile(match: MatchHeader): Upload {
  const texts = match.proclamations.map(({ from, text }) => `${presenterOf(match).seatLabel(from)}: ${oneLine(text)}`);
  return { name: PROCLAMATIONS_FILE, contentType: "text/plain; charset=utf-8", data: Buffer.from(texts.join("\n\n")) };
}

/** All of an exhibition's turn, for whoever asks. It may be long past, so it says nothing of the clock. */
export function storyMessage(match: PublicMatch, backstage?: Backstage): Message {
  const { picture: _, ...dispatch } = presenterOf(match).dispatch(match, match.view, backstage);
  return bulletin(match, `**${match.name}** · 📰 **${dispatch.headline}**`, dispatch, { below: [] });
}

/** The longest telling that fits a phone's screen, or else the shortest. */
function atAGlance(match: PublicMatch, content: string, dispatch: Dispatch): Dispatch {
  const { glances } = dispatch;
  if (!glances) return dispatch;
  const above = [content, ...(match.seed || match.turn === 1 ? [seedLine(match)] : [])];
  const fitting = glances.find((told) => linesOnScreen(...above, ...paginate(told)) <= SCREEN.lines);
  return { ...dispatch, sections: fitting ?? glances.at(-1) ?? [], abridged: [] };
}

/** An exhibition has no lobby card, so this says what it is, on one screen. Nothing has happened yet. */
function firstPost(match: PublicMatch, content: string, dispatch: Dispatch): Message {
  const { opening = [{ lines: [presenterOf(match).pitch(match)] }] } = dispatch;
  const stars = match.players.flatMap(({ seat, model }) =>
    model ? `🧠 ${playerLabel(match, seat)} is a language model.` : [],
  );
  const glances = [[exhibitionLine(match)], []].map((pace) => [
    ...opening,
    { lines: [...pace, ...stars, ...oracleTerms(match)] },
  ]);
  return {
    ...bulletin(match, content, atAGlance(match, content, { ...dispatch, glances }), { below: [] }),
    rows: rowsOf([button("Standings and terms", makeControlId("status", match))]),
  };
}

export function recapMessage({ match, mentions }: Recap, backstage?: Backstage): Message {
  const dispatch = presenterOf(match).dispatch(match, match.view, backstage);
  const nudge = `\n${mentions.map((id) => `<@${id}>`).join(" ")}: I can't DM you, so press **My turn**.`;
  const content = masthead(match, dispatch) + (mentions.length > 0 ? nudge : "");
  if (match.terms.exhibition && match.turn === 1 && match.phase === "playing")
    return firstPost(match, content, dispatch);
  const told = atAGlance(match, content, dispatch);
  const story = button("Full story", makeControlId("story", { id: match.id, turn: turnToldBy(match) }));
  const above = (below: Section[]): Message => ({
    ...bulletin(match, content, told, { below }),
    ...(dispatch.glances && { rows: rowsOf([story]) }),
    mentions,
  });
  // A live card is all that a latecomer to an exhibition sees.
  if (match.terms.exhibition && keepsCard(match))
    return above([{ lines: [presenterOf(match).pitch(match), ...termLines(match)] }]);

  const said = (limit: number): Section[] =>
    match.proclamations.map(({ from, occupant, text }) => ({
      heading: `📣 ${occupantLabel(match, { seat: from, occupant })} proclaims`,
      lines: quoted(clip(oneLine(text), limit)),
    }));
  let recap = above(said(Number.POSITIVE_INFINITY));
  const note = {
    lines: [`-# One message has no room for all that was proclaimed. \`${PROCLAMATIONS_FILE}\` has it whole.`],
  };
  for (const limit of EXCERPTS) {
    if (embedsLength(recap) > EMBEDS_LENGTH)
      recap = { ...above([...said(limit), note]), files: [proclamationsFile(match)] };
  }
  return recap;
}

export function statusMessage(match: PublicMatch): Message {
  if (match.view === undefined) return lobbyCard(match);
  const living = match.players.filter(({ out }) => !out).length;
  const awaited = match.phase === "playing" && !match.terms.exhibition;
  const ready = awaited ? `\n${match.readyCount} of ${living} ${presenterOf(match).words.ready}.` : "";
  const dispatch = presenterOf(match).dispatch(match, match.view);
  const lead = match.phase === "playing" && dispatch.lead ? [dispatch.lead] : [];
  return bulletin(match, masthead(match, dispatch) + ready, dispatch, {
    above: [{ heading: gameNamed(match.game).title, lines: [presenterOf(match).pitch(match), ...lead] }],
    below: [{ heading: "Terms", lines: termLines(match) }],
  });
}
