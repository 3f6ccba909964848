import type { Situation } from "../agents/agent.ts";
import { oracleNamed } from "../agents/registry.ts";
import type { Game, GameTypes, SeatId } from "../games/game.ts";
import { keyFor, streamFor } from "../games/random.ts";
import { isGameId } from "../games/registry.ts";
import type { Letter } from "../match/letters/letter.ts";
import { readable } from "../match/letters/letters.ts";
import type { Computer, Match } from "../match/match.ts";
import type { Move } from "../match/play.ts";
import { hasLetters } from "../match/terms.ts";

/** What one computer player is asked: plain data, since it crosses to another thread. */
export interface Question extends Omit<Situation<GameTypes>, "random"> {
  game: string;
  agent: string;
  /** Seeds the agent's own dice, and says nothing of the match's. */
  key: string;
  /** For an oracle alone. */
  secrets?: unknown;
}

export interface Asking {
  question: Question;
  /** Goes back with the decision, so that the match knows which question it answers. */
  answers: Pick<Move, "seat" | "asked" | "answered" | "lettersRead">;
  /** Sent and received, oldest first. */
  letters: Letter[];
}

export const mayWrite = ({ terms }: Match, { caretaker }: Computer): boolean => hasLetters(terms.press) && !caretaker;

function namesIn({ seats }: Match): Record<SeatId, string> {
  const names: Record<SeatId, string> = {};
  for (const { id, person, computer } of seats) {
    const name = person?.name ?? computer?.character?.name ?? computer?.model;
    if (name) names[id] = name;
  }
  return names;
}

/** Without the words of anyone who has left, since an answer would go to whoever has the seat now. */
const asShown = ({ seats }: Match, unread: readonly Letter[]): Question["letters"] =>
  unread
    .filter(
      ({ from, fromOccupant, enclosure }) =>
        enclosure !== undefined || seats.some((it) => it.id === from && it.occupant === fromOccupant),
    )
    .map(({ from, text, enclosure, alsoTo }) => ({
      from,
      text,
      enclosure,
      ...(alsoTo && { alsoTo: alsoTo.map(({ seat }) => seat) }),
      ...(!seats.some((it) => it.id === from && it.person && !it.person.program) && { automatic: true }),
    }));

/** What a seat's computer is asked now, in Discord and in the arena alike. */
export function askingOf(
  match: Match,
  game: Game,
  { id, computer }: { id: SeatId; computer: Computer },
  mailbox: readonly Letter[],
  acquaintances: Question["acquaintances"] = {},
): Asking {
  const { agent, character, memory, asked, answered, lettersRead } = computer;
  const letters = mayWrite(match, computer) ? readable(mailbox, id, match) : [];
  const received = letters.filter(({ to }) => to === id);
  return {
    question: {
      game: game.id,
      agent,
      key: keyFor(match.seed, `agent/${id}/${match.turn}`),
      secrets: isGameId(game.id) && oracleNamed(game.id, agent) ? game.secrets?.(match.state) : undefined,
      memory,
      letters: asShown(match, received.slice(lettersRead)),
      mayWrite: mayWrite(match, computer),
      delayed: match.terms.press === "turn",
      view: game.view(match.state, id),
      names: namesIn(match),
      ...(character && { character: character.id, acquaintances }),
    },
    answers: { seat: id, asked, answered, lettersRead: received.length },
    letters,
  };
}

export const situationIn = ({ game: _, agent: __, secrets: ___, key, ...known }: Question): Situation<GameTypes> => ({
  ...known,
  random: streamFor(key, "decide"),
});
