import { rosterOf } from "../../agents/registry.ts";
import { gameNamed } from "../../games/registry.ts";
import { refuse } from "../../games/result.ts";
import { isDirect } from "../../match/direct.ts";
import { CLOSING_LENGTH } from "../../match/limits.ts";
import { isLive } from "../../match/match.ts";
import type { MatchHeader } from "../../match/views.ts";
import { makeControlId, modalOf } from "../controls.ts";
import { type Answer, ask, type Call, type Control, say } from "./command.ts";
import { joinLobby } from "./hosting/join-lobby.ts";
import { openMatch } from "./hosting/open-match.ts";

/** Undefined unless a rematch of `earlier` holds the channel. */
async function joinRematch(call: Call, earlier: MatchHeader): Promise<Answer | undefined> {
  const { read } = call.service;
  if (isDirect(earlier)) {
    const opened = (await read.matchesOf(call.person.id)).find(({ match }) => match.rematchOf === earlier.id);
    return opened && refuse(`You have opened the rematch already: ${opened.match.name}. /match list shows it.`);
  }
  const current = await read.publicMatch((await read.matchIn(call.channelId)) ?? earlier.id);
  if (!current.ok || !isLive(current.value) || current.value.rematchOf !== earlier.id) return undefined;
  const { id, name, phase } = current.value;
  if (phase === "lobby") return joinLobby(call, id);
  return refuse(`The rematch, ${name}, has already started. /match status shows how it stands.`);
}

const rematch: Control = async (call, { matchId }) => {
  const read = await call.service.read.publicMatch(matchId);
  if (!read.ok) return read;
  const earlier = read.value;
  const joined = await joinRematch(call, earlier);
  if (joined) return joined;
  const { game, options } = earlier;
  const filler = earlier.terms.suited ? rosterOf(game).standard : earlier.filler;
  const { voice, ...voiceless } = earlier.terms;
  const terms = voice && call.models?.includes(voice) ? earlier.terms : voiceless;
  const setup = { game: gameNamed(game), options, terms, filler, caretaker: rosterOf(game).caretaker };
  const invited = terms.invitedOnly && earlier.players.flatMap(({ personId }) => personId ?? []);
  const made = await openMatch(call, setup, { thread: "false", rematchOf: earlier.id, ...(invited && { invited }) });
  // Someone else may have pressed at the same moment, and won.
  if (!made.ok) return (await joinRematch(call, earlier)) ?? made;
  const { name } = made.value;
  if (terms.exhibition) return say(`**${name}** has begun. \`/match cancel\` stops it.`);
  if (isDirect(made.value)) return say(`**${name}** is the rematch. Press **Start** on its card.`);
  await call.service.apply(matchId, { type: "invite-back", by: call.person.id, rematchId: made.value.id });
  return say(`You are hosting **${name}**, the rematch. Press **Start** on its card once the others have joined.`);
};

export const finaleControls: Record<string, Control> = {
  rematch,
  async closing({ service, person }, { matchId, turn }) {
    const may = await service.read.mayClose(matchId, person.id, service.now());
    if (!may.ok) return may;
    const field = { id: "text", label: "Posted in the channel, once", maxLength: CLOSING_LENGTH };
    return ask(modalOf(makeControlId("closing-words", { id: matchId, turn }), "Your closing words", [field]));
  },
  async "closing-words"({ service, person }, { matchId, fields: { text = "" } }) {
    const given = await service.apply(matchId, { type: "closing-words", by: person.id, text });
    return given.ok ? say("Your closing words are on their way to the channel.") : given;
  },
};
