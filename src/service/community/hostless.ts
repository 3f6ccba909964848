import { rosterOf } from "../../agents/registry.ts";
import type { Hindrance } from "../../community/record.ts";
import { gameNamed } from "../../games/registry.ts";
import { decide } from "../../match/decide.ts";
import type { MatchEvent } from "../../match/events.ts";
import { type Sitter, withSitters } from "../../match/lobby/hostless.ts";
import type { Setup } from "../../match/lobby/setup.ts";
import type { Match, Opener } from "../../match/match.ts";
import { newMatch } from "../../match/seats/lobby.ts";
import type { CommunityDeps } from "./deps.ts";

export type Room = { threadId: string } | { hindrance: Hindrance };

export interface TablePlan {
  id: string;
  guildId: string;
  /** The channel that its thread is to lie in. */
  parentId: string;
  /** Who answers for it under the operator's quotas, if anyone. */
  hostId: string;
  openedBy: Opener;
  setup: Setup;
  /** It is a lobby for people to confirm, or it starts at once with people who already have. */
  people: { invited: readonly string[] } | { sitters: readonly Sitter[]; barred: readonly string[] };
  openRoom(name: string): Promise<Room>;
  /** Asked last, since Discord may have taken long enough for someone to withdraw, or to delete their data. */
  isStillWanted(): Promise<boolean>;
}

/** Opens the matches of a queue or a league. */
export class Hostless {
  readonly #deps: CommunityDeps;

  constructor(deps: CommunityDeps) {
    this.#deps = deps;
  }

  /** A second try opens no second match, since the id is the same. */
  async open({
    setup,
    people,
    openRoom,
    isStillWanted,
    ...place
  }: TablePlan): Promise<"opened" | "overtaken" | Hindrance> {
    const { store, committer, admission, rivals, now, newSeed } = this.#deps;
    const { id, guildId, hostId } = place;
    const over = await admission.hindrance({ hostId, guildId, exhibition: Boolean(setup.terms.exhibition) });
    if (over) return over;
    // The bot may not delete a thread, so the match's place in the server is made sure of first.
    if ((await store.servers.hold(guildId, id, now())) !== undefined) return "server-limit";
    const [game, { caretaker }] = [gameNamed(setup.game), rosterOf(setup.game)];
    const empty = newMatch({ ...place, ...setup, caretaker, channelId: "", seed: newSeed() }, game, now());
    const room = await openRoom(empty.name);
    if ("hindrance" in room) {
      await store.servers.release(guildId, id);
      return room.hindrance;
    }
    const { downtime } = await store.heartbeat.read();
    const seated = "sitters" in people ? withSitters(empty, people.sitters, people.barred) : empty;
    const match: Match = { ...seated, channelId: room.threadId, downtimeSeen: downtime };
    const first: MatchEvent =
      "invited" in people
        ? { type: "guests", add: people.invited }
        : { type: "begin-at-once", deal: await rivals.deal(match) };
    const opened = decide(match, game, first, now());
    if (!opened.ok) throw new Error(`A new table refused its first event: ${opened.reason}`);
    if ((await isStillWanted()) && (await committer.commit({ match, revision: 0 }, opened.value))) return "opened";
    await store.servers.release(guildId, id);
    return "overtaken";
  }
}
