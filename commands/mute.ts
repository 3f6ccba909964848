import { type Answer, type Call, reply } from "../src/discord/command.ts";
import { rowsOf } from "../src/discord/controls.ts";
import { muteButton } from "../src/discord/letters.ts";
import { playerLabel } from "../src/discord/presenters.ts";
import type { SeatId } from "../src/games/game.ts";
import { gameNamed } from "../src/games/registry.ts";
import { refuse } from "../src/games/result.ts";
import type { Brief } from "../src/match/views.ts";
import { fromViews, type Suggestion } from "./pins.ts";
import { otherPlayers, parsePlayer } from "./players.ts";
import { atSeat, briefToPlay } from "./which-match.ts";

const isSilent = ({ match }: Brief): boolean => Boolean(gameNamed(match.game).silent);

const senders = (brief: Brief): Suggestion[] =>
  (isSilent(brief) ? [] : otherPlayers(brief)).map((sender) =>
    brief.muted.includes(sender.text) ? { ...sender, note: `${sender.note}, muted` } : sender,
  );

async function setMuted({ service, person }: Call, { match }: Brief, seat: SeatId, muted: boolean): Promise<Answer> {
  const done = await service.apply(match.id, { type: "mute", by: person.id, seat, muted });
  if (!done.ok) return done;
  const who = `${playerLabel(match, seat)} in **${match.name}**`;
  return reply({
    content: muted
      ? `🔇 You get no more letters or notices from ${who}, and they are not told. Their offers still show on your own sheet.`
      : `You get letters from ${who} again. What they sent meanwhile is not kept for you.`,
    rows: rowsOf([muteButton(match, seat, !muted)]),
  });
}

export const mute = atSeat({
  name: "mute",
  description: "Stop a player's letters from reaching you",
  options: {
    player: { description: "A colour", required: true, suggest: fromViews(senders) },
    undo: { description: "Let their letters through again", type: "boolean" },
  },
  misfit: (brief) => Number(isSilent(brief)),
  async run(call, brief, { player, undo }) {
    if (isSilent(brief)) return refuse(`Nobody can write to you in ${brief.match.name}, so there is nobody to mute.`);
    const seat = parsePlayer(brief, player);
    return seat.ok ? setMuted(call, brief, seat.value, undo !== "true") : seat;
  },
  controls: {
    // Someone who is being pestered should not have to find the newest letter, so it works in any turn.
    async mute(call, { matchId, args: [seat = "", wanted] }) {
      const brief = await briefToPlay(call, { matchId });
      return brief.ok ? setMuted(call, brief.value, seat, wanted === "yes") : brief;
    },
  },
});
