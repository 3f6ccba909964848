import { type Answer, type Call, reply, update } from "../src/discord/interactions/command.ts";
import { pastControls, showTurn } from "../src/discord/interactions/past-controls.ts";
import { inMatch, UNUSABLE } from "../src/discord/interactions/which-match.ts";
import type { Message } from "../src/discord/message.ts";
import { wereSent } from "../src/discord/messages/turn-letters.ts";
import { detailsMessage, detailsTurn, turnMessage } from "../src/discord/messages/turn-message.ts";
import { wholePicture } from "../src/discord/territory/picture.ts";
import { refuse } from "../src/games/result.ts";
import { territory } from "../src/games/territory/game.ts";
import { staleTurn } from "../src/match/seats/guards.ts";
import { isSnapshotOf, type SeatSnapshot } from "../src/match/views.ts";

async function turnOf({ read }: Call["service"], snapshot: SeatSnapshot, page = 0): Promise<Message> {
  const mailbox = await read.letters(snapshot);
  return turnMessage(snapshot, mailbox, page, await wereSent(read, snapshot, mailbox));
}

/** All that the turn's DM holds, so that closed DMs cost nothing. */
async function myTurn({ service, person }: Call, matchId: string): Promise<Answer> {
  const snapshot = await service.read.snapshot(matchId, person.id);
  if (!snapshot.ok) return snapshot;
  const { match, viewOut, unshown } = snapshot.value;
  if (!viewOut || unshown)
    await service.apply(matchId, { type: "view-out", personId: person.id, turn: match.turn, out: true });
  return reply(await turnOf(service, snapshot.value));
}

export const map = inMatch({
  name: "map",
  description: "See your map or card, and what happened last turn",
  options: { turn: { description: "An earlier turn, as you saw it, with your orders", type: "integer", min: 1 } },
  mismatch: ({ snapshot }) => (snapshot.ok ? 0 : UNUSABLE),
  async run(call, { matchId }, { turn }) {
    if (turn === undefined) return myTurn(call, matchId);
    const now = await call.service.read.snapshot(matchId, call.person.id);
    const isOn = now.ok && now.value.match.phase === "playing" && now.value.match.turn === Number(turn);
    return isOn ? myTurn(call, matchId) : showTurn(call, matchId, { turn: Number(turn) });
  },
  controls: {
    ...pastControls,
    // It only shows, so one on an old recap gives the present turn.
    "my-turn": (call, { matchId }) => myTurn(call, matchId),
    async "whole-map"({ service, person }, { matchId }) {
      const snapshot = await service.read.snapshot(matchId, person.id);
      if (!snapshot.ok) return snapshot;
      if (!isSnapshotOf(territory, snapshot.value)) return refuse("That game has no map.");
      const content = `**${snapshot.value.match.name}** · the whole map, as you know it. Tap it to zoom in.`;
      return reply({ content, picture: wholePicture(snapshot.value) });
    },
    async report({ service, person }, { matchId, turn, args: [page] }) {
      const snapshot = await service.read.snapshot(matchId, person.id);
      if (!snapshot.ok) return snapshot;
      if (snapshot.value.match.turn !== turn) return staleTurn(snapshot.value.match, turn);
      return update(await turnOf(service, snapshot.value, Number(page)));
    },
    async details(call, { matchId, turn, args: [page] }) {
      const { service, person } = call;
      const snapshot = await service.read.snapshot(matchId, person.id);
      // An earlier turn has its details on the page after its news.
      if (!snapshot.ok || detailsTurn(snapshot.value.match) !== turn)
        return showTurn(call, matchId, { turn }, reply, 1);
      const details = detailsMessage(snapshot.value, await service.read.letters(snapshot.value), Number(page));
      // The turn's message stays as it is, and only the pages take each other's place.
      return page === undefined ? reply(details) : update(details);
    },
  },
});
