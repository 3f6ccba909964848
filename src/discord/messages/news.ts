import { isDirect } from "../../match/direct.ts";
import type { Closer, News } from "../../match/effects.ts";
import { hasLetters } from "../../match/terms.ts";
import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { makeDuration } from "../../time/duration.ts";
import { MINUTE } from "../../time/units.ts";
import { button, makeControlId, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { playerLabel, presenterOf } from "../presenters.ts";
import { amendedMessage } from "../terms/changes.ts";
import { escapeLine } from "../text/escape.ts";
import { listed } from "../text/phrases.ts";
import { seatsOnOffer, takeButton } from "./absence.ts";
import { catchUpLines } from "./catch-up.ts";
import { clockLine } from "./clock.ts";
import { closingWords, invitation } from "./finale.ts";
import { invitedMessage, playersWanted } from "./lobby/listing.ts";
import { modelTerms } from "./lobby/lobby-card.ts";
import { placeOf } from "./lobby/seating.ts";
import { motionText, titleOf } from "./motions.ts";
import { reviewButtons } from "./past.ts";
import { myTurn, seedLine } from "./recap.ts";
import { verdict } from "./turn-message.ts";

const ruler = (moderator: string | undefined): string =>
  moderator ? `moderator <@${moderator}>` : "its players' vote";

function closing(match: MatchHeader, by: Closer, moderator: string | undefined): string {
  const name = `**${match.name}**`;
  if (by === "moderator") return `${name} was cancelled by ${ruler(moderator)}.`;
  if (by === "channel") return `${name} was closed, because I could not post in its channel.`;
  if (by === "fault") return `${name} was closed, because nobody resumed it after a fault.`;
  if (by === "unfilled")
    return `${name} was closed, because it could not be filled. Those who are still in the queue keep their place.`;
  if (by === "organiser") return `${name} was called off, since its league was waiting for it.`;
  if (by !== "time") return `${name} was cancelled by its ${by}.`;
  return `${name} was closed, because ${match.turn === 0 ? "nobody started it" : "none of its players came back"}.`;
}

function vacancy(match: MatchHeader, seat: string, lead: string): Message {
  const label = presenterOf(match).seatLabel(seat);
  if (!seatsOnOffer(match).some((player) => player.seat === seat)) return { content: lead };
  return {
    content: `${lead} A caretaker plays ${label} until someone takes the seat. Whoever does gets a DM from me each ${presenterOf(match).words.turn}.`,
    rows: rowsOf([takeButton(match, seat)]),
  };
}

function handedOver(match: MatchHeader, seat: string): string {
  const isSubstitute = match.players.some((player) => player.seat === seat && player.occupant);
  return isSubstitute && presenterOf(match).enclosures && hasLetters(match.terms.press)
    ? "\n-# A seat's pacts and trade offers pass to a substitute. Letters do not, and unanswered proposals lapse."
    : "";
}

const RULED = {
  extend: "was given more time",
  pause: "was paused",
  resume: "was resumed",
  resolve: "was moved on early",
};

function movedBecause(match: MatchHeader, cause: Extract<News, { type: "moved" }>["cause"]): string {
  const { turn, ready } = presenterOf(match).words;
  if (cause === "time") return "the deadline has moved.";
  if (cause === "ready") return `all who are here ${ready}, so this ${turn} ends sooner.`;
  return `somebody is awaited again, so this ${turn} has its full time.`;
}

export function newsMessage(match: MatchHeader, news: News): Message {
  const name = `**${match.name}**`;
  switch (news.type) {
    case "left":
      return vacancy(match, news.seat, `${escapeLine(news.name)} has left ${name}.`);
    case "replaced":
      return vacancy(
        match,
        news.seat,
        `${escapeLine(news.name)} was taken out of ${name} by ${ruler(news.moderator)}.`,
      );
    case "removed":
      return {
        content: `You were taken out of ${name} by ${news.byHost ? "its host" : ruler(news.moderator)}. I will send you no more of it.`,
      };
    case "seated":
      return {
        content:
          `${playerLabel(match, news.seat)} has taken a seat in ${name}. ${match.halt ? "" : clockLine(match)}`.trim() +
          handedOver(match, news.seat),
      };
    case "model-seated":
      return { content: [`The host of ${name} has filled a seat.`, ...modelTerms(match)].join("\n") };
    case "reseated":
      return { content: `The seats of ${name} have been rearranged, and you are now ${placeOf(match, news.seat)}.` };
    case "amended":
      return amendedMessage(match, news);
    case "unseated":
      return {
        content: `You were away from ${name} for so long that a substitute has taken your seat. I will send you no more of it.`,
      };
    case "cancelled":
      return { content: closing(match, news.by, news.moderator) + (match.turn > 0 ? `\n-# ${seedLine(match)}` : "") };
    case "ruling":
      return {
        content:
          `${name} ${RULED[news.motion]} by ${ruler(news.moderator)}. ${news.motion === "resolve" ? "" : clockLine(match)}`.trim(),
      };
    case "proposed":
      return {
        content: `${name}: <@${news.moderator}> proposes to ${motionText(match, news.motion)}. A moderator with a stake in it can't decide that alone, so it takes the players' vote, which is secret.`,
        rows: rowsOf([button("Vote for it", makeControlId("motion", match, news.motion, "yes"), "primary")]),
      };
    case "moved":
      return { content: `⏱️ ${name}: ${movedBecause(match, news.cause)} ${clockLine(match)}` };
    case "lapsed":
      return {
        content: `🗳️ ${name}: your vote for ${listed(news.motions.map((motion) => `**${titleOf(match, motion)}**`))} has lapsed. \`/vote\` shows what you can vote for now.`,
      };
    case "farewell":
      return { content: `You have left ${name}. I will send you no more of it.` };
    case "hosting":
      return {
        content: `${news.personId ? `<@${news.personId}>: ` : ""}The host of ${name} has left, so you host it now. Press **Start** on its card in <#${match.channelId}> once everyone is there. If that server limits who may start matches, it takes someone whom it allows.`,
        mentions: news.personId ? [news.personId] : [],
      };
    case "result": {
      const more =
        match.channelLost || isDirect(match)
          ? "`/replay` shows how it went."
          : `The finale is in <#${match.channelId}>.`;
      return { content: `${name} is over. ${verdict(match)} ${more}`, rows: rowsOf(reviewButtons(match)) };
    }
    case "pause-over":
      return { content: `The pause of ${name} has run out. ${clockLine(match)}` };
    case "outage":
      return {
        content: `${name}: I was out of reach for ${makeDuration(Math.max(1, Math.round(news.ms / MINUTE)) * MINUTE)}, so you get that time back. ${clockLine(match)}`,
      };
    case "late-views": {
      const { turn, view } = presenterOf(match).words;
      const story = news.waiting
        ? `I could not get every player their ${view} in time, so this ${turn} waits. It has its full time once they all have it, and I will say when.`
        : `a player's ${view} went out late, so this ${turn} has its full time from then. ${clockLine(match)}`;
      return { content: `⏱️ ${name}: ${story}`, ...(news.waiting && { rows: myTurn(match) }) };
    }
    case "held":
    case "asleep":
      return { content: `${name} · ${clockLine(match)}` };
    case "awake":
      return { content: `${name} is awake again. ${clockLine(match)}` };
    case "channel-lost": {
      const outcome =
        match.phase === "playing"
          ? "The match goes on here by DM, and recaps return if a moderator lets me post there again."
          : "Its lobby is closed.";
      return { content: `I can no longer post in <#${match.channelId}>, the channel of ${name}. ${outcome}` };
    }
    case "closing":
      return closingWords(match, news);
    case "invited":
      return invitedMessage(match, news.people);
    case "players-wanted":
      return playersWanted(match, news.roleId);
    case "rematch":
      return invitation(match, news);
    case "dms-closed":
      return {
        content:
          `<@${news.personId}>, I can't DM you. You can still play all of ${name} from here: ` +
          "**My turn** and the commands answer where only you can see. " +
          (news.ourFault
            ? "Discord refuses me, which is no fault of yours. I will mention you here each time, until it relents."
            : "To get DMs, open this server's menu, then Privacy Settings, and allow direct messages."),
        mentions: [news.personId],
        rows: myTurn(match),
      };
  }
}

export const welcomeBack = (snapshot: SeatSnapshot): Message => ({
  content: [`You play **${snapshot.match.name}** yourself again.`, ...catchUpLines(snapshot)].join("\n"),
  rows: myTurn(snapshot.match),
});

export const reminder = (match: MatchHeader): Message => ({
  content: `⏰ You have not played in **${match.name}** yet. ${clockLine(match)}\n-# \`/reminders\` moves these, or turns them off.`,
  rows: myTurn(match),
});
