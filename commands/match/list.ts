import { boldTitle, stageOf } from "../../src/discord/community/league-words.ts";
import { placeLine } from "../../src/discord/community/queue-panel.ts";
import { button, makeControlId, rowsOf } from "../../src/discord/controls.ts";
import { defineCommand, reply, say } from "../../src/discord/interactions/command.ts";
import { BRAND_COLOUR } from "../../src/discord/messages/lobby/lobby-card.ts";
import { awaits } from "../../src/discord/messages/waiting.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { paginate } from "../../src/discord/text/pages.ts";
import { playedIn, stamp } from "../../src/discord/text/phrases.ts";
import type { MatchHeader, SeatSnapshot } from "../../src/match/views.ts";
import { seatToReplace } from "../../src/match/votes/motions.ts";

/** As many as fit beside the most matches. */
const MOST_ENTRIES = 8;

const HALTS = { paused: "⏸️ paused, resumes", asleep: "💤 asleep, closes", held: "🛠️ stopped by a fault, closes" };

function clock({ halt, deadline }: MatchHeader): string {
  if (!halt) return `due ${stamp(deadline, "R")}`;
  return `${HALTS[halt.kind]} ${stamp(halt.until, "R")}`;
}

function part(snapshot: SeatSnapshot): string {
  const { match, seat, away, ready } = snapshot;
  const own = match.players.find((player) => player.seat === seat);
  if (own?.offered) return "**your seat is on offer** until you play";
  if (away) return away === "holiday" ? "a caretaker plays for you" : "a caretaker plays, **waiting for you**";
  if (own?.kind === "program") return "your agent plays";
  if (ready) return "you are ready";
  return awaits(snapshot) ? "**waiting for you**" : "you are not ready yet";
}

function standing(snapshot: SeatSnapshot): string {
  const { match, out, votes } = snapshot;
  if (out) return "you are out";
  const asked = match.motions.some(
    (motion) => (motion === "resolve" || seatToReplace(motion)) && !votes.includes(motion),
  );
  const turn = `${presenterOf(match).words.turn} ${match.turn}`;
  return [turn, clock(match), part(snapshot), ...(asked ? ["a proposal is in `/vote`"] : [])].join(", ");
}

const inLobby = ({ hostId, openedBy }: MatchHeader, personId: string): string =>
  openedBy
    ? "waiting for the others to confirm"
    : hostId === personId
      ? "in the lobby, for you to start"
      : "in the lobby";

export const matchList = defineCommand({
  name: "match list",
  description: "See all your matches, and which are waiting for you",
  options: {},
  async run({ service, person }) {
    const [found, places, leagues] = await Promise.all([
      service.read.matchesOf(person.id),
      service.queue.placesOf(person.id),
      service.leagues.of(person.id),
    ]);
    const entries = [
      ...places.filter(({ table }) => !table?.confirmed).map(placeLine),
      ...leagues.map(
        (it) => `${boldTitle(it)} in <#${it.channelId}>: ${it.round === 0 ? "signed up" : stageOf(it).toLowerCase()}`,
      ),
    ].slice(0, MOST_ENTRIES);
    if (found.length + entries.length === 0)
      return say(
        "You are in no match. Start one with `/match new`, look for one with `/match find`, or learn to play with `/learn`.",
      );
    const mine = found
      .map(({ match, snapshot }) => ({ match, snapshot, waiting: snapshot.ok && awaits(snapshot.value) }))
      .sort((a, b) => Number(b.waiting) - Number(a.waiting) || (a.waiting ? a.match.deadline - b.match.deadline : 0));
    const lines = mine.map(
      ({ match, snapshot }) =>
        `**${match.name}** ${playedIn(match)}: ${snapshot.ok ? standing(snapshot.value) : inLobby(match, person.id)}`,
    );
    return reply({
      embeds: paginate([
        { heading: "Your matches", lines },
        { heading: "Queues and leagues", lines: entries },
      ]).map((description) => ({
        description,
        color: BRAND_COLOUR,
      })),
      rows: rowsOf(
        mine.flatMap(({ match, snapshot, waiting }) =>
          snapshot.ok ? button(match.name, makeControlId("my-turn", match), waiting ? "primary" : "plain") : [],
        ),
      ),
    });
  },
});
