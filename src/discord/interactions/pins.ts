import type { MatchHeader, PublicMatch, SeatSnapshot } from "../../match/views.ts";
import type { Call, Choice, Option, Typed } from "./command.ts";

/** The match and turn that a suggestion or a button was made for. */
export interface Pin {
  matchId: string;
  turn: number;
  /** For a suggested player: which of the seat's occupants. */
  occupant?: number;
}

const PINNED = /^(.*)@([\da-f]{12})\.(\d+)(?:~(\d+))?$/;
export const LABEL_JOINT = " · ";

export const makePinned = (text: string, { id, turn }: Pick<MatchHeader, "id" | "turn">, occupant?: number): string =>
  `${text}@${id}.${turn}${occupant ? `~${occupant}` : ""}`;

/** Discord sends a suggestion's label instead of its value when someone edits the command afterwards. */
export function parsePinned(value: string): { text: string; pin?: Pin } {
  const [, text, matchId, turn, occupant] = PINNED.exec(value) ?? [];
  if (text === undefined || !matchId) return { text: value.split(LABEL_JOINT)[0] ?? "" };
  return { text, pin: { matchId, turn: Number(turn), ...(occupant && { occupant: Number(occupant) }) } };
}

const folded = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]+/gu, "");

/** The whole text, or any word of it, begins with what was typed. */
export const begins = (text: string, typed: string): boolean =>
  [text, ...text.split(/\s+/)].some((part) => folded(part).startsWith(folded(typed)));

/** Whether a match is the one that a `match` option names. */
export function isNamed(match: Pick<PublicMatch, "id" | "name">, value: string): boolean {
  const { text, pin } = parsePinned(value);
  return pin ? pin.matchId === match.id : begins(match.name, text);
}

export const matchOption = {
  description: "Which match, if you are in several",
  async suggest({ service, person }: Call, typing: string): Promise<Choice[]> {
    return (await service.read.matchesOf(person.id))
      .filter(({ match }) => begins(match.name, typing))
      .map(({ match }) => ({
        name: [match.name, match.phase === "lobby" ? "lobby" : `turn ${match.turn}`].join(LABEL_JOINT),
        value: makePinned(match.name, match),
      }));
  },
} as const;

export interface Suggestion {
  text: string;
  /** Shown beside it, and searched too when it is somebody's name. */
  note?: string;
  alias?: string;
  occupant?: number;
  /** Shown in place of the text and its note. */
  label?: string;
}

/**
 * Suggestions from the caller's own view of this channel's match or, in a DM, of each of their matches. Those that
 * `offer` gives are kept if they begin as typed, and all that `build` makes of the typing follow them.
 */
export function fromViews(
  offer: (snapshot: SeatSnapshot, others: Typed) => Suggestion[],
  build?: (snapshot: SeatSnapshot, typing: string) => Suggestion[],
): NonNullable<Option["suggest"]> {
  return async ({ service, person, guild, channelId }, typing, others) => {
    const parsed = Object.entries(others).map(([name, value = ""]) => ({ name, ...parsePinned(value) }));
    const pinned = parsed.find(({ pin }) => pin)?.pin?.matchId;
    const meant = ({ match }: SeatSnapshot): boolean => {
      if (pinned) return match.id === pinned;
      return others.match ? isNamed(match, others.match) : !guild || match.channelId === channelId;
    };
    const snapshots = (await service.read.matchesOf(person.id))
      .flatMap(({ snapshot }) => (snapshot.ok && !snapshot.value.out ? snapshot.value : []))
      .filter(meant);
    const { text: typed, pin: picked } = parsePinned(typing);
    const lists = snapshots.map((snapshot) => {
      const built = build?.(snapshot, picked ? typed : typing) ?? [];
      // Otherwise a list that goes on after a label would be offered as its first reader alone.
      const goesOn = built.length > 0 && typing.includes(LABEL_JOINT);
      const offered = offer(snapshot, Object.fromEntries(parsed.map(({ name, text }) => [name, text]))).filter(
        ({ text, alias = text }) => !goesOn && (begins(text, typed) || (typed.length > 1 && begins(alias, typed))),
      );
      const more = built.filter(({ text }) => !offered.some((it) => it.text === text));
      return [...offered, ...more].map(({ text, note, occupant, label = text }, rank) => ({
        rank,
        name: [label, note, guild ? "" : snapshot.match.name].filter(Boolean).join(LABEL_JOINT),
        value: makePinned(text, snapshot.match, occupant),
      }));
    });
    // Taken in turns, so that no match is crowded out of Discord's 25.
    return lists.flat().sort((a, b) => a.rank - b.rank);
  };
}
