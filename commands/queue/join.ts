import { QUEUE_PACES } from "../../src/community/queue/paces.ts";
import { type Applicant, NOT_QUEUED, type Wishes } from "../../src/community/queue/queue.ts";
import { queuePanel } from "../../src/discord/community/queue-panel.ts";
import {
  parsePaces,
  parseSizes,
  QUEUE_GAME,
  QUEUE_SIZES,
  USUAL_WISHES,
} from "../../src/discord/community/queue-terms.ts";
import {
  type Answer,
  type Call,
  type Choice,
  defineCommand,
  reply,
  say,
  update,
} from "../../src/discord/interactions/command.ts";
import { mayOpenTables } from "../../src/discord/interactions/hosting/open-match.ts";
import { ok, type Result, refuse } from "../../src/games/result.ts";

async function enter(call: Call, wish: Applicant["wish"], answer = update): Promise<Answer> {
  const guild = await mayOpenTables(call, "The queue");
  if (!guild.ok) return guild;
  const { id: guildId, sees, isPublic } = guild.value;
  const place = await call.service.queue.join({ guildId, game: QUEUE_GAME.id }, call.person, {
    channelId: call.channelId,
    sees,
    isPublic: isPublic?.(),
    wish,
  });
  return place.ok ? answer(queuePanel(place.value)) : place;
}

/** A button says what is to be so, and not "toggle", so that a second press changes nothing. */
function withWish(present: Wishes | undefined, [kind, value, state]: string[]): Result<Wishes> {
  if (!present) return NOT_QUEUED;
  const chosen = <T>(all: readonly T[], had: readonly T[], ofKind: string): T[] =>
    all.filter((it) => (kind === ofKind && String(it) === value ? state === "on" : had.includes(it)));
  const wishes = {
    paces: chosen(QUEUE_PACES, present.paces, "pace"),
    sizes: chosen(QUEUE_SIZES, present.sizes, "size"),
  };
  if (wishes.paces.length > 0 && wishes.sizes.length > 0) return ok(wishes);
  return refuse(`That is your only ${kind}, so choose another first.`);
}

const suggesting =
  (usual: readonly string[]) =>
  async (_: Call, typing: string): Promise<Choice[]> =>
    usual.filter((value) => value.includes(typing.trim().toLowerCase())).map((value) => ({ name: value, value }));

export const queueJoin = defineCommand({
  name: "queue join",
  description: `Wait for a table of ${QUEUE_GAME.title} with others from this server`,
  options: {
    pace: {
      description: "The paces that suit you: live, daily, relaxed, several, or any (default: daily)",
      maxLength: 60,
      suggest: suggesting([...QUEUE_PACES, "live or daily", "daily or relaxed", "any"]),
    },
    players: {
      description: "The sizes of table that suit you, such as 4, 3-5 or any (default: 4)",
      maxLength: 60,
      suggest: suggesting([...QUEUE_SIZES.map(String), "3-5", "4-8", "any"]),
    },
  },
  async run(call, { pace, players }) {
    const paces = pace === undefined ? ok(undefined) : parsePaces(pace);
    if (!paces.ok) return paces;
    const sizes = players === undefined ? ok(undefined) : parseSizes(players);
    if (!sizes.ok) return sizes;
    return enter(call, (present = USUAL_WISHES) =>
      ok({ paces: paces.value ?? present.paces, sizes: sizes.value ?? present.sizes }),
    );
  },
  controls: {
    "queue-join": (call) => enter(call, (present = USUAL_WISHES) => ok(present), reply),
    "queue-wish": (call, { args }) => enter(call, (present) => withWish(present, args)),
    async "queue-computers"({ service, person }, { matchId: guildId }) {
      const accepted = await service.queue.acceptComputers(guildId, person.id);
      if (!accepted.ok) return accepted;
      return say(
        "Computers will take the seats that people don't. I mention you in your table's thread, to confirm it.",
      );
    },
  },
});
