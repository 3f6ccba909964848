import { tutorPlayer } from "../src/agents/territory/tutor.ts";
import { type Answer, type Call, defineCommand, reply } from "../src/discord/interactions/command.ts";
import { openDirect } from "../src/discord/interactions/hosting/open-match.ts";
import { myTurn } from "../src/discord/messages/recap.ts";
import { parseSetup } from "../src/discord/terms/setup.ts";
import { ok, type Result } from "../src/games/result.ts";
import { isDirect } from "../src/match/direct.ts";
import type { Amendment } from "../src/match/lobby/amend.ts";
import { LESSON_TERMS } from "../src/match/terms.ts";
import type { MatchHeader } from "../src/match/views.ts";
import { Lines } from "../src/service/lines.ts";

/** By person, so that a double tap finds the match that the first tap opened. */
const taps = new Lines();

/** Starts a match in the caller's DM, unless they have one that `serves`. */
function startDirect(
  call: Call,
  setup: Amendment,
  serves: (match: MatchHeader) => boolean,
): Promise<Result<{ match: MatchHeader; isNew: boolean }>> {
  const { service, person } = call;
  return taps.join(person.id, async () => {
    const old = (await service.read.matchesOf(person.id)).find(({ match }) => isDirect(match) && serves(match))?.match;
    if (old?.phase === "playing") return ok({ match: old, isNew: false });
    const lobby = old ? ok(old) : await openDirect(call, setup);
    const started = lobby.ok ? await service.apply(lobby.value.id, { type: "start", by: person.id }) : lobby;
    return started.ok ? ok({ match: started.value, isNew: true }) : started;
  });
}

/** With no channel to fall back on, the answer itself must lead someone whose DMs are closed to every turn. */
const pointTo = ({ guild }: Call, match: MatchHeader, lead: string): Answer =>
  reply({
    content: `${lead}${guild ? "\n-# If no DM comes, yours are closed: press **My turn** here for each turn." : ""}`,
    rows: myTurn(match),
  });

async function teach(call: Call): Promise<Answer> {
  const usual = parseSetup({ game: "territory" }, call.service.now());
  if (!usual.ok) return usual;
  const options = { fog: "standard", players: 2, lesson: true };
  const setup = { ...usual.value, options, terms: LESSON_TERMS, filler: tutorPlayer.name };
  const found = await startDirect(call, setup, ({ terms }) => terms.lesson === true);
  if (!found.ok) return found;
  const { match, isNew } = found.value;
  const lead = isNew
    ? `🎓 Five short turns, one thing each${call.guild ? ", in my DM" : ""}. The first is on its way.`
    : `🎓 Your lesson is at step ${match.turn}, and **My turn** shows it. \`/match leave\`, in my DM, ends it.`;
  return pointTo(call, match, lead);
}

async function playComputers(call: Call): Promise<Answer> {
  const setup = parseSetup({}, call.service.now());
  if (!setup.ok) return setup;
  const isUnplayed = ({ terms, game, turn }: MatchHeader): boolean =>
    !terms.lesson && game === setup.value.game.id && turn === 1;
  const found = await startDirect(call, setup.value, isUnplayed);
  if (!found.ok) return found;
  const { match, isNew } = found.value;
  const lead = isNew
    ? `**${match.name}** has begun, against \`${match.filler}\` computers. Your first turn is on its way by DM.`
    : `**${match.name}** is still at your first turn against computers. \`/match new\` in my DM opens another.`;
  return pointTo(call, match, lead);
}

export const learn = defineCommand({
  name: "learn",
  description: "Learn Territory in five short turns, in my DM",
  options: {},
  run: teach,
  controls: { learn: teach, "play-computers": playComputers },
});
