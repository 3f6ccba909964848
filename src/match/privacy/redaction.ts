import type { SeatId } from "../../games/game.ts";
import type { News, Post } from "../effects.ts";
import type { Letter } from "../letters/letter.ts";
import type { Match } from "../match.ts";
import { FORMER_PLAYER, leaverAt } from "../seats/occupants.ts";
import type { MatchHeader } from "../views.ts";

export const ERASED = "(Erased at its writer's request.)";

/** Stands where the id of a moderator was, since no moderator at all means the players' vote. */
export const UNNAMED = "0";

/** It keeps its place and its enclosure, which computers and pacts count on. */
export function redactLetter(letter: Letter, personId: string): Letter {
  const { author, ...rest } = letter;
  return author === personId ? { ...rest, text: letter.text && ERASED } : letter;
}

/** A character's letters to a person may tell of their earlier matches. */
export function redactCharacterLetter(letter: Letter, { seats, holders }: Match, personId: string): Letter {
  const holder = holders[personId];
  const isTheirs = letter.to === holder?.seat && letter.toOccupant === holder.occupant;
  const byCharacter = seats.some(({ id, computer }) => id === letter.from && computer?.character);
  return isTheirs && byCharacter ? { ...letter, text: letter.text && "(Erased at its reader's request.)" } : letter;
}

function redactHeader<H extends MatchHeader>(match: H, personId: string, held: SeatId | undefined): H {
  const theirs = (seat: SeatId, occupant?: number): boolean => {
    const holder = (leaverAt(match, { seat, occupant }) ?? match.players.find((it) => it.seat === seat))?.personId;
    return holder ? holder === personId : seat === held;
  };
  return {
    ...match,
    hostId: match.hostId === personId ? "" : match.hostId,
    ...(match.invited && { invited: match.invited.filter((id) => id !== personId) }),
    players: match.players.map(({ former, ...rest }) => {
      const others = former?.filter((it) => it.personId !== personId) ?? [];
      const player = { ...rest, ...(others.length > 0 && { former: others }) };
      const { persona: _, ...plain } = player;
      const { personId: id, ...nameless } = plain;
      if (id === personId) return { ...nameless, name: FORMER_PLAYER };
      return match.hostId === personId ? plain : player;
    }),
    proclamations: match.proclamations.filter(({ from, occupant }) => !theirs(from, occupant)),
  };
}

/** Undefined for news that is only for them to read, or all their own words. */
function redactNews(news: News, personId: string): News | undefined {
  if (news.type === "dms-closed" || news.type === "hosting" || news.type === "closing")
    return news.personId === personId ? undefined : news;
  if (news.type === "rematch") return { ...news, invited: news.invited.filter((id) => id !== personId) };
  if (news.type === "invited") {
    const people = news.people.filter((id) => id !== personId);
    return people.length > 0 ? { ...news, people } : undefined;
  }
  if (news.type === "amended") return { ...news, mentions: news.mentions.filter((id) => id !== personId) };
  const ruled = "moderator" in news && news.moderator === personId ? { ...news, moderator: UNNAMED } : news;
  if (!("name" in ruled)) return ruled;
  const { personId: id, ...nameless } = ruled;
  return id === personId ? { ...nameless, name: FORMER_PLAYER } : ruled;
}

/** An owed message without a person's id, name and words, or undefined if nothing is left. `held` was their seat. */
export function redactPost(post: Post, personId: string, held?: SeatId): Post | undefined {
  if ("brief" in post) {
    return { ...post, brief: { ...post.brief, match: redactHeader(post.brief.match, personId, held) } };
  }
  const match = redactHeader(post.match, personId, held);
  switch (post.type) {
    case "letter":
      return { ...post, match, letter: redactLetter(post.letter, personId) };
    case "recap":
      return { ...post, match, mentions: post.mentions.filter((id) => id !== personId) };
    case "news": {
      const news = redactNews(post.news, personId);
      return news && { ...post, match, news };
    }
    default:
      return { ...post, match };
  }
}
