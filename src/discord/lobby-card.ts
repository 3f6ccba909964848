import { gameNamed } from "../games/registry.ts";
import { makeDuration } from "../match/duration.ts";
import type { Press } from "../match/terms.ts";
import type { MatchHeader } from "../match/views.ts";
import { button, makeControlId, rowsOf } from "./controls.ts";
import { escapeLine } from "./escape.ts";
import type { Message } from "./message.ts";
import { paginate } from "./pages.ts";
import { presenterOf } from "./presenters.ts";
import { playerName } from "./who.ts";

export const BRAND_COLOUR = 0xd9b76a;

export const PRESS_TERMS: Record<Press, string> = {
  live: "Private letters arrive at once",
  turn: "Private letters arrive with the next turn",
  public: "No private letters, only proclamations to everyone",
  none: "No letters or proclamations",
};

const MODEL_TERM = "🧠 A language model has a seat. Letters to it go to the model provider of whoever runs this bot.";

export function termLines(match: MatchHeader): string[] {
  const { turnMs, fixed, press, exhibition } = match.terms;
  const length = makeDuration(turnMs);
  if (exhibition) {
    return [
      `🍿 Computers play each other, one turn every ${length}. <@${match.hostId}> is the host.`,
      ...presenterOf(match).terms(match),
      "👁️ Only they are in the fog. You see everything, with the last turn's moves.",
    ];
  }
  return [
    fixed
      ? `⏱️ A turn lasts ${length}, even if all are ready.`
      : `⏱️ A turn lasts up to ${length}, and ends early once all are ready.`,
    ...presenterOf(match).terms(match),
    `✉️ ${PRESS_TERMS[press]}.`,
    `🤖 Open seats go to \`${match.filler}\` computers.`,
    ...(match.players.some(({ model }) => model) ? [MODEL_TERM] : []),
  ];
}

function seatLines(match: MatchHeader): string[] {
  return match.players.map((player) => {
    const holder = player.kind === "empty" ? "*open*" : escapeLine(playerName(player));
    const host = player.personId === match.hostId ? " · host" : "";
    const persona = player.persona ? ` · “${escapeLine(player.persona)}”` : "";
    return `${presenterOf(match).seatLabel(player.seat)}: ${holder}${host}${persona}`;
  });
}

const STATES = {
  lobby: "Press **Join** to play: the bot will DM you each turn. When the host starts, computers take the open seats.",
  playing: "This match has started.",
  finished: "This match is over.",
  cancelled: "This match was cancelled.",
};

export function lobbyCard(match: MatchHeader): Message {
  const [description] = paginate([
    { lines: [presenterOf(match).pitch] },
    { heading: "Terms", lines: termLines(match) },
    { heading: "Seats", lines: seatLines(match) },
    { lines: [STATES[match.phase]] },
  ]);
  const buttons = [
    button("Join", makeControlId("join", match), "good"),
    button("Leave", makeControlId("leave", match)),
    button("Start", makeControlId("start", match), "primary"),
  ];
  return {
    embeds: [
      {
        title: `${gameNamed(match.game).title}: ${match.name}`,
        description,
        color: BRAND_COLOUR,
        footer: { text: `The map and dice are already fixed. Seed's SHA-256: ${match.seedHash}` },
      },
    ],
    rows: match.phase === "lobby" ? rowsOf(buttons) : [],
  };
}

export const welcome = (match: MatchHeader): Message => ({
  content: `You have a seat in **${match.name}**, in <#${match.channelId}>. Once it starts, each turn comes to you here.`,
});
