import type { SeatId } from "../../games/game.ts";
import { gameNamed } from "../../games/registry.ts";
import type { Result } from "../../games/result.ts";
import { isDirect } from "../../match/direct.ts";
import { isLive } from "../../match/match.ts";
import type { MatchHeader, SeatSnapshot } from "../../match/views.ts";
import { type Button, button, makeControlId } from "../controls.ts";
import { presenterOf } from "../presenters.ts";
import { counted, dueIn } from "../text/phrases.ts";
import { absenceLines, attendanceLines, takeButtons } from "./absence.ts";
import { clockLine } from "./clock.ts";
import { learnButton, playButton } from "./first-steps.ts";
import { awaitedGuests, confirmButtons, confirmingLine, hasRoom, openSeats } from "./lobby/entry.ts";
import { teamIn } from "./lobby/seating.ts";
import { verdict } from "./turn-message.ts";
import { awaits, waitingLine } from "./waiting.ts";

/** Where someone stands, and the next step as a button if there is one. */
export interface Help {
  title: string;
  lines: string[];
  buttons: Button[];
}

const BEGINNINGS = [
  "`/learn` teaches Territory in five short turns.",
  "`/match new` opens a lobby. Friends press **Join**, and computers take the seats that are left.",
  "`/match watch` has computers play each other, with nothing hidden from you.",
];

const STANDINGS = "`/stats` has your rating, and `/leaderboard` a server's best.";

const ELSEWHERE = "To play, use `/match new` in a thread or another channel.";

export const noMatchHelp = (inServer: boolean): Help => ({
  title: inServer ? "No match here yet" : "You are in no match",
  lines: [
    `I host strategy matches that take a minute a turn.${inServer ? "" : " Here you play against computers: friends and exhibitions need a server's channel."}`,
    ...BEGINNINGS,
    `${inServer ? "`/match find` and `/queue join` find you a table, and `/league status` shows a league. " : ""}${STANDINGS}`,
    "-# `/privacy` shows or deletes what I keep about you · `/server show` has a server's settings",
  ],
  buttons: [learnButton(), playButton()],
});

function inLobby(match: MatchHeader, personId: string): Help {
  const [open, room] = [openSeats(match), hasRoom(match)];
  const seats = open > 0 ? `${counted(open, "seat is", "seats are")} open` : "There is room for more";
  if (match.openedBy) {
    return {
      title: `${match.name} is one of the queue's tables`,
      lines: [confirmingLine(match), "`/queue join` finds you a table, and `/queue leave` gives one up."],
      buttons: awaitedGuests(match).includes(personId) ? confirmButtons(match) : [],
    };
  }
  if (match.hostId === personId) {
    const next = isDirect(match)
      ? "Press **Start** to play against computers."
      : room
        ? `${seats}. Wait for friends, or press **Start**${open > 0 ? " to have computers fill in" : ""}.`
        : "All seats are taken. Press **Start**.";
    return {
      title: `You are hosting ${match.name}`,
      lines: [
        next,
        "**Settings** changes the game, its size, its pace and its other terms.",
        `${isDirect(match) ? "" : "`/match invite` calls friends in, `/match remove` frees a guest's seat, and "}\`/match cancel\` closes the lobby.`,
      ],
      buttons: [
        button("Start", makeControlId("start", match), "primary"),
        button("Settings", makeControlId("settings", match)),
      ],
    };
  }
  if (match.players.some((player) => player.personId === personId)) {
    return {
      title: `You have a seat in ${match.name}`,
      lines: [
        `Once ${match.terms.startsWhenFull ? "it is full" : `<@${match.hostId}> starts it`}, I will DM you each ${presenterOf(match).words.turn}.`,
        "`/match leave` gives the seat up.",
      ],
      buttons: [],
    };
  }
  if (match.terms.invitedOnly && !match.invited?.includes(personId))
    return { title: `${match.name} is by invitation`, lines: ["`/match find` lists the open tables."], buttons: [] };
  return {
    title: room ? `${match.name} is looking for players` : `${match.name} is full`,
    lines: [
      presenterOf(match).pitch(match),
      room ? `${seats}. Press **Join** to play.` : `You can follow it here. ${ELSEWHERE}`,
    ],
    buttons: room ? [button("Join", makeControlId("join", match), "good")] : [],
  };
}

function nextStep({ match, ready }: SeatSnapshot): string {
  const { insteadOfReady, turn } = presenterOf(match).words;
  if (insteadOfReady) return ready ? `You have nothing more to do this ${turn}.` : insteadOfReady;
  if (!ready) return "Press **Ready** when you are done. Your orders count at the deadline even if you don't.";
  return `You are ready. ${waitingLine(match, turn)} You can change your orders until then.`;
}

const WHEN_LIFE_INTERVENES = [
  "`/away` has a caretaker play for you",
  "`/vote` asks for more time, a pause or a draw",
  "`/reminders` sets when I nudge you",
];

function readersIn({ match, seat }: SeatSnapshot): string {
  if (gameNamed(match.game).silent) return "your team";
  if (match.players.length === 2) return "your rival";
  return `another player${teamIn(match, seat) ? " or your team" : ""}, \`/send\` to several`;
}

function playing(snapshot: SeatSnapshot): Help {
  const { match, seat } = snapshot;
  const presenter = presenterOf(match);
  const clock = match.halt ? clockLine(match) : `${presenter.turnLabel(match, match.turn)} is due ${dueIn(match)}.`;
  const writeTo =
    match.terms.press === "public" ? "everyone" : `${readersIn(snapshot)}, and \`/inbox\` has your letters`;
  return {
    title: `You are ${presenter.seatLabel(seat)} in ${match.name}`,
    lines: [
      `${clock} **My turn** has your ${presenter.words.view} and its buttons.`,
      ...attendanceLines(snapshot),
      ...presenter.advice(snapshot),
      nextStep(snapshot),
      ...(match.terms.press === "none" ? [] : [`**Write** sends a message to ${writeTo}.`]),
      `-# ${[...WHEN_LIFE_INTERVENES, ...(match.terms.press === "none" ? [] : ["`/mute` stops a player's letters"])].join(" · ")}`,
    ],
    buttons: [button("My turn", makeControlId("my-turn", match), "primary")],
  };
}

function watching(match: MatchHeader, personId: string, fallen?: SeatId): Help {
  const { exhibition } = match.terms;
  const out = fallen !== undefined;
  const opening = out ? presenterOf(match).stake?.(match, fallen) : presenterOf(match).pitch(match);
  const recaps = exhibition
    ? `Computers play this one. ${presenterOf(match).words.exposed(match)}`
    : isDirect(match)
      ? "The computers are playing it out."
      : `You can follow its recaps in <#${match.channelId}>. They leave out ${presenterOf(match).words.hidden}.`;
  return {
    title: out ? `You are out of ${match.name}` : `You are watching ${match.name}`,
    lines: [
      ...(opening ? [opening] : []),
      recaps,
      ...(out ? [] : absenceLines(match)),
      `\`/match status\` shows how it stands.${isDirect(match) ? "" : " Moderators have `/mod pause` and more."}`,
      exhibition && match.hostId === personId
        ? "`/match cancel` stops it, and frees the channel for `/match new`."
        : isDirect(match)
          ? "`/match new` starts another."
          : ELSEWHERE,
    ],
    buttons: out ? [] : takeButtons(match),
  };
}

function over(match: MatchHeader): Help {
  const finished = match.phase === "finished";
  return {
    title: `${match.name} ${finished ? "is over" : "was cancelled"}`,
    lines: [
      ...(finished
        ? [
            `${verdict(match)} \`/match status\` shows how it ended, and \`/replay\` has all of it.${presenterOf(match).review ? " `/review` tells its players which of their turns mattered most." : ""}`,
          ]
        : []),
      ...BEGINNINGS,
      STANDINGS,
    ],
    buttons: [],
  };
}

/** `snapshot` is the person's own, which only someone seated in a started match has. */
export function matchHelp(match: MatchHeader, personId: string, snapshot: Result<SeatSnapshot>): Help {
  if (!isLive(match)) return over(match);
  if (match.phase === "lobby") return inLobby(match, personId);
  if (!snapshot.ok) return watching(match, personId);
  return snapshot.value.out ? watching(match, personId, snapshot.value.seat) : playing(snapshot.value);
}

const MOST_WAITING = 4;

export function severalHelp(mine: readonly { match: MatchHeader; snapshot: Result<SeatSnapshot> }[]): Help {
  const waiting = mine
    .flatMap(({ match, snapshot }) => (snapshot.ok && awaits(snapshot.value) ? match : []))
    .sort((a, b) => a.deadline - b.deadline);
  const soonest = waiting.slice(0, MOST_WAITING);
  return {
    title: `You are in ${mine.length} matches`,
    lines: [
      waiting.length > 0 ? `${counted(waiting.length, "is", "are")} waiting for you:` : "None is waiting for you.",
      ...soonest.map((match) => `**${match.name}**, due ${dueIn(match)}`),
      "`/match list` shows them all. A button always acts on its own match; if a command could mean several, I ask.",
    ],
    buttons: soonest.map((match) => button(match.name, makeControlId("my-turn", match), "primary")),
  };
}
