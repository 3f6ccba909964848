import { defineCommand, reply, say } from "../../src/discord/command.ts";
import { button, makeControlId, rowsOf } from "../../src/discord/controls.ts";
import { BRAND_COLOUR } from "../../src/discord/lobby-card.ts";
import { paginate } from "../../src/discord/pages.ts";
import { stamp } from "../../src/discord/phrases.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { awaits } from "../../src/discord/waiting.ts";
import { seatToReplace } from "../../src/match/motions.ts";
import type { Brief, MatchHeader } from "../../src/match/views.ts";

const HALTS = { paused: "⏸️ paused, resumes", asleep: "💤 asleep, closes", held: "🛠️ stopped by a fault, closes" };

function clock({ halt, deadline }: MatchHeader): string {
  if (!halt) return `due ${stamp(deadline, "R")}`;
  return `${HALTS[halt.kind]} ${stamp(halt.until, "R")}`;
}

function part(brief: Brief): string {
  const { match, seat, away, ready } = brief;
  const own = match.players.find((player) => player.seat === seat);
  if (own?.offered) return "**your seat is on offer** until you play";
  if (away) return away === "holiday" ? "a caretaker plays for you" : "a caretaker plays, **waiting for you**";
  if (own?.kind === "program") return "your agent plays";
  if (ready) return "you are ready";
  return awaits(brief) ? "**waiting for you**" : "you are not ready yet";
}

function standing(brief: Brief): string {
  const { match, out, votes } = brief;
  if (out) return "you are out";
  const asked = match.motions.some(
    (motion) => (motion === "resolve" || seatToReplace(motion)) && !votes.includes(motion),
  );
  const turn = `${presenterOf(match).words.turn} ${match.turn}`;
  return [turn, clock(match), part(brief), ...(asked ? ["a proposal is in `/vote`"] : [])].join(", ");
}

const inLobby = ({ hostId }: MatchHeader, personId: string): string =>
  hostId === personId ? "in the lobby, for you to start" : "in the lobby";

export const matchList = defineCommand({
  name: "match list",
  description: "See all your matches, and which are waiting for you",
  options: {},
  async run({ service, person }) {
    const found = await service.read.matchesOf(person.id);
    if (found.length === 0) return say("You are in no match. Start one in a server's channel with `/match new`.");
    const mine = found
      .map(({ match, brief }) => ({ match, brief, waiting: brief.ok && awaits(brief.value) }))
      .sort((a, b) => Number(b.waiting) - Number(a.waiting) || (a.waiting ? a.match.deadline - b.match.deadline : 0));
    const lines = mine.map(
      ({ match, brief }) =>
        `**${match.name}** in <#${match.channelId}>: ${brief.ok ? standing(brief.value) : inLobby(match, person.id)}`,
    );
    return reply({
      embeds: paginate([{ heading: "Your matches", lines }]).map((description) => ({
        description,
        color: BRAND_COLOUR,
      })),
      rows: rowsOf(
        mine.flatMap(({ match, brief, waiting }) =>
          brief.ok ? button(match.name, makeControlId("my-turn", match), waiting ? "primary" : "plain") : [],
        ),
      ),
    });
  },
});
