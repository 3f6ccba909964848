import type { Character } from "../agents/agent.ts";
import { rosterOf } from "../agents/registry.ts";
import type { SeatId } from "../games/game.ts";
import { seedHash, shuffled, streamFor } from "../games/random.ts";
import type { Match } from "../match/match.ts";
import type { Deal } from "../match/seats/computers.ts";

/** How often a seat goes to a character whom someone at the table has met, while there are both kinds left. */
const FAMILIAR = 0.5;

/** `known` are the ids of the characters that its people have met, and `earlier` is the match that it is a rematch of. */
export const dealFor =
  (known: readonly string[], earlier?: Pick<Match, "seats">): Deal =>
  ({ game, seed, seats }) => {
    const { agents, cast = [] } = rosterOf(game);
    // From the hash, which the card shows anyway.
    const random = streamFor(seedHash(seed), "cast");
    const talking = seats.filter(({ computer }) => agents.some(({ name, talks }) => talks && name === computer?.agent));
    const seatBefore = ({ id }: Character): SeatId | undefined =>
      earlier?.seats.find(({ computer }) => computer?.character?.id === id)?.id;
    let free = shuffled(random, cast);
    const dealt = new Map<SeatId, Pick<Character, "id" | "name">>();
    function give(seat: SeatId, character: Character | undefined): void {
      if (!character) return;
      dealt.set(seat, { id: character.id, name: character.name });
      free = free.filter((other) => other !== character);
    }
    for (const { id: seat } of talking) {
      const same = free.find((character) => seatBefore(character) === seat);
      give(seat, same);
    }
    for (const { id: seat } of talking.filter(({ id }) => !dealt.has(id))) {
      const familiar = random() < FAMILIAR;
      give(seat, free.find(seatBefore) ?? free.find(({ id }) => known.includes(id) === familiar) ?? free[0]);
    }
    return dealt;
  };
