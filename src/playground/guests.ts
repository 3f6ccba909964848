import { parseControlId } from "../discord/controls.ts";
import { SECOND_TAP_MS } from "../discord/interactions/second-tap.ts";
import type { Log } from "../log.ts";
import { repeat } from "../repeat.ts";
import type { Reader } from "../service/reader.ts";
import { customIds } from "./stand-in/rules/components.ts";
import type { Message, Person, StandIn } from "./stand-in/stand-in.ts";

/** Guests fill a league or a queue. Nobody can switch to one: they tap by themselves. */
export const isGuest = ({ name }: Pick<Person, "name">): boolean => /^Guest \d+$/.test(name);

/** The first so many, who are made when they are first needed. */
export function guestsOf(discord: StandIn, count: number): Person[] {
  const known = discord.people().filter(isGuest);
  return Array.from({ length: count }, (_, at) => known[at] ?? discord.addPerson(`Guest ${at + 1}`));
}

/** The id of the message's button for that control. */
const buttonFor = ({ components }: Message, control: string): string | undefined =>
  customIds(components).find((id) => parseControlId(id).control === control);

/** Has the guests confirm their tables and play their turns, until `stopping`. */
export function playGuests(discord: StandIn, read: Reader, log: Log, stopping: AbortSignal): Promise<void> {
  const answered = new Set<string>();
  const isNew = (guest: Person, { id }: Message): boolean => answered.size < answered.add(`${guest.id} ${id}`).size;

  async function confirm(guests: ReadonlyMap<string, Person>): Promise<void> {
    const calls = discord
      .channels()
      .flatMap((channel) => discord.messages(channel).filter((it) => buttonFor(it, "queue-decline")));
    for (const call of calls) {
      const called = call.mentions.flatMap(({ id }) => guests.get(id) ?? []).filter((guest) => isNew(guest, call));
      if (called.length === 0) continue;
      // After a restart every call is new to them again.
      const match = await read.publicMatch(parseControlId(buttonFor(call, "join") ?? "").matchId);
      if (!match.ok || match.value.phase !== "lobby") continue;
      for (const guest of called) if (!stopping.aborted) await guest.press(call, "Confirm");
    }
  }

  /** Fifty tables of guests alone would keep the machine busy, and nobody is waiting for those. */
  async function play(guest: Person, guests: ReadonlyMap<string, Person>): Promise<void> {
    for (const turn of discord.messages(guest.dm)) {
      const ready = buttonFor(turn, "ready");
      if (!ready || stopping.aborted || !isNew(guest, turn)) continue;
      const { matchId, turn: number } = parseControlId(ready);
      const match = await read.publicMatch(matchId);
      if (!match.ok || match.value.phase !== "playing" || match.value.turn !== number) continue;
      const { openedBy, players } = match.value;
      if (!openedBy?.id.startsWith("league") && players.every(({ personId }) => !personId || guests.has(personId)))
        continue;
      let shown = turn;
      for (const control of ["orders", "suggest", "ready"]) {
        const id = buttonFor(shown, control);
        if (id) shown = (await guest.press(shown, id)).message ?? shown;
      }
    }
  }

  async function act(): Promise<void> {
    const guests = new Map(discord.people().flatMap((person) => (isGuest(person) ? [[person.id, person]] : [])));
    if (guests.size > 0) await confirm(guests);
    for (const guest of guests.values()) await play(guest, guests);
  }

  // Any sooner, and a tap on the next turn's Ready would be taken for a slip.
  return repeat(SECOND_TAP_MS, stopping, () =>
    act().catch((err: unknown) => log.warn({ err }, "a guest's tap failed")),
  );
}
