import type { Post } from "../../match/effects.ts";
import type { MatchHeader } from "../../match/views.ts";
import type { Reader } from "../../service/reader.ts";
import type { Message } from "../message.ts";
import { keepsCard, presenterOf } from "../presenters.ts";
import { finaleMessage } from "./finale.ts";
import { letterMessage } from "./letters.ts";
import { listing } from "./lobby/listing.ts";
import { lobbyCard, welcome } from "./lobby/lobby-card.ts";
import { newsMessage, reminder, welcomeBack } from "./news.ts";
import { recapMessage, seedLine } from "./recap.ts";
import { wereSent } from "./turn-letters.ts";
import { cardMessage, turnMessage } from "./turn-message.ts";

const asCard = (match: MatchHeader, message: Message): Message =>
  keepsCard(match) ? { ...message, card: true } : message;

/** How an owed post reads. */
export async function compose(
  post: Post,
  read: Pick<Reader, "backstage" | "getsDms" | "letters" | "replay">,
): Promise<Message> {
  switch (post.type) {
    case "lobby":
      return lobbyCard(post.match);
    case "listing":
      return listing(post.match);
    case "welcome":
      return welcome(post.match);
    case "reminder":
      return reminder(post.match);
    case "turn": {
      // A letter written since the turn began follows in a message of its own.
      const { turn, phase } = post.brief.match;
      const letters = await read.letters(post.brief);
      const inbox = phase === "playing" ? letters.filter((letter) => letter.turn < turn) : letters;
      return asCard(post.brief.match, turnMessage(post.brief, inbox, 0, await wereSent(read, post.brief, inbox)));
    }
    case "return":
      return { ...welcomeBack(post.brief), ...(keepsCard(post.brief.match) && { freshCard: cardMessage(post.brief) }) };
    case "notice":
      return presenterOf(post.brief.match).notice(post.brief, post.notice);
    case "letter":
      return letterMessage(post.match, post.letter);
    case "news":
      return newsMessage(post.match, post.news);
    case "finale": {
      const finale = finaleMessage(post.match, await read.replay(post.match.id));
      return { ...finale, content: `${finale.content}\n-# ${seedLine(post.match)}` };
    }
    case "recap": {
      const backstage = post.match.terms.exhibition ? await read.backstage(post.match) : undefined;
      const recap = recapMessage(post, backstage);
      // With no lobby card, this is the post that holds the seed's hash, so it is never edited or replaced.
      return post.match.terms.exhibition && post.match.turn === 1 ? recap : asCard(post.match, recap);
    }
  }
}
