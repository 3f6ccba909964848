import { parseAddress, rowsOf } from "../src/discord/controls.ts";
import { type Answer, type Call, reply } from "../src/discord/interactions/command.ts";
import { fromViews, type Suggestion } from "../src/discord/interactions/pins.ts";
import { correspondents, parsePlayer } from "../src/discord/interactions/players.ts";
import { playerReadings } from "../src/discord/interactions/readings.ts";
import { atSeat, snapshotToPlay } from "../src/discord/interactions/which-match.ts";
import { muteButton } from "../src/discord/messages/letters.ts";
import { playerLabel } from "../src/discord/presenters.ts";
import type { SeatId } from "../src/games/game.ts";
import { gameNamed } from "../src/games/registry.ts";
import { refuse } from "../src/games/result.ts";
import { presentAt } from "../src/match/seats/occupants.ts";
import type { SeatSnapshot } from "../src/match/views.ts";

const isSilent = ({ match }: SeatSnapshot): boolean => gameNamed(match.game).silent && match.terms.press === "none";

const senders = (snapshot: SeatSnapshot): Suggestion[] =>
  correspondents(snapshot).map((sender) =>
    snapshot.muted.includes(sender.text) ? { ...sender, note: `${sender.note}, muted` } : sender,
  );

async function setMuted(
  { service, person }: Call,
  { match }: SeatSnapshot,
  seat: SeatId,
  muted: boolean,
): Promise<Answer> {
  const done = await service.apply(match.id, { type: "mute", by: person.id, seat, muted });
  if (!done.ok) return done;
  const who = `${playerLabel(match, seat)} in **${match.name}**`;
  const offers = gameNamed(match.game).silent ? "" : " Their offers still show on your own sheet.";
  return reply({
    content: muted
      ? `🔇 You get no more letters or notices from ${who}, and they are not told.${offers}`
      : `You get letters from ${who} again. What they sent meanwhile is not kept for you.`,
    rows: rowsOf([muteButton(match, presentAt(match, seat), !muted)]),
  });
}

export const mute = atSeat({
  name: "mute",
  description: "Stop a player's letters from reaching you",
  options: {
    player: { description: "A colour", required: true, suggest: fromViews(senders), readings: playerReadings },
    undo: { description: "Let their letters through again", type: "boolean" },
  },
  mismatch: (snapshot) => Number(isSilent(snapshot)),
  async run(call, snapshot, { player, undo }) {
    if (isSilent(snapshot))
      return refuse(`Nobody can write to you in ${snapshot.match.name}, so there is nobody to mute.`);
    const seat = parsePlayer(snapshot, player);
    return seat.ok ? setMuted(call, snapshot, seat.value, undo !== "true") : seat;
  },
  controls: {
    // Someone who is being pestered should not have to find the newest letter, so it works in any turn.
    async mute(call, { matchId, args: [address = "", wanted] }) {
      const snapshot = await snapshotToPlay(call, { matchId });
      if (!snapshot.ok) return snapshot;
      const { seat, occupant } = parseAddress(address);
      if (occupant !== (presentAt(snapshot.value.match, seat).occupant ?? 0))
        return refuse(`${seat} has changed hands, so nothing was changed. /mute is for whoever plays it now.`);
      return setMuted(call, snapshot.value, seat, wanted === "yes");
    },
  },
});
