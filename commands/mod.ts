import { button, makeControlId, rowsOf } from "../src/discord/controls.ts";
import {
  type Answer,
  type Call,
  type Choice,
  type Command,
  defineCommand,
  reply,
  update,
} from "../src/discord/interactions/command.ts";
import { serverMatchNamed, serverMatchOption } from "../src/discord/interactions/hosting/server-matches.ts";
import { begins, LABEL_JOINT, parsePinned } from "../src/discord/interactions/pins.ts";
import { settleWhom } from "../src/discord/interactions/questions.ts";
import { holderReadings } from "../src/discord/interactions/readings.ts";
import { unhurried } from "../src/discord/interactions/second-tap.ts";
import { clockLine } from "../src/discord/messages/clock.ts";
import { motionText, quorumOf } from "../src/discord/messages/motions.ts";
import { presenterOf } from "../src/discord/presenters.ts";
import { playerName } from "../src/discord/text/who.ts";
import { type Result, refuse } from "../src/games/result.ts";
import { isLive } from "../src/match/match.ts";
import { wrongPhase } from "../src/match/seats/guards.ts";
import type { MatchHeader, Player } from "../src/match/views.ts";
import { TOO_FEW_VOTERS, VOTES_TO_REPLACE } from "../src/match/votes/majority.ts";
import { type Motion, motionSchema, seatToReplace } from "../src/match/votes/motions.ts";
import { afterVote } from "./vote.ts";

/** Checked at every use, a button's too: Discord's own command permissions are a server's to loosen. */
async function toModerate(
  { service: { read }, guild, channelId }: Call,
  matchId?: string,
): Promise<Result<MatchHeader>> {
  if (!guild) return refuse("Use /mod in the match's own channel.");
  if (!guild.moderator) return refuse("That takes the Manage Server permission. Players can use /vote instead.");
  const id = matchId ?? (await read.matchIn(channelId));
  if (!id) {
    return refuse(
      "This channel has no match. Use /mod in the match's own channel or thread. If that is gone, /mod cancel also takes a match's name.",
    );
  }
  const match = await read.publicMatch(id);
  return !match.ok || isLive(match.value) ? match : wrongPhase(match.value);
}

const peopleIn = ({ players }: MatchHeader): Player[] => players.filter(({ personId, out }) => personId && !out);

function isLastPerson(match: MatchHeader, motion: Motion): boolean {
  const [person, other] = peopleIn(match);
  // The queue's lobby stays open for a replacement.
  if (match.phase === "lobby" && match.openedBy) return false;
  return person !== undefined && !other && person.seat === seatToReplace(motion);
}

function outcome(before: MatchHeader, after: MatchHeader, motion: Motion): string {
  const name = `**${after.name}**`;
  if (after.phase === "cancelled") return `${name} is cancelled.`;
  if (motion === "resolve") return `This ${presenterOf(after).words.turn} of ${name} ends now.`;
  if (seatToReplace(motion) === undefined) return `${name} · ${clockLine(after)}`;
  if (isLastPerson(before, motion)) return `No person is left in ${name}, so the computers play it out.`;
  if (after.phase === "lobby") return `They are out of ${name}, and there is room for someone else.`;
  const seat = presenterOf(before).seatLabel(seatToReplace(motion) ?? "");
  return `${seat} in ${name} is open to someone else.`;
}

async function rule(call: Call, before: MatchHeader, motion: Motion, turn = before.turn): Promise<Answer> {
  const { service, person, guild } = call;
  const ruled = await service.moderate(before.id, { by: person.id, guildId: guild?.id ?? "", motion, turn });
  if (!ruled.ok) return ruled;
  const { match, receipt } = ruled.value;
  const isThere = call.channelId === match.channelId && !match.channelLost;
  if (receipt === "done")
    return update({
      content: `✅ ${outcome(before, match, motion)}${isThere ? " The channel is told that you did it." : ""}`,
    });
  const lead = `You have a stake in **${match.name}**, so ${receipt === "repeated" ? "it is already open to" : "I put it to"} its players' vote`;
  const snapshot = await service.read.snapshot(match.id, person.id);
  if (!snapshot.ok || snapshot.value.out)
    return update({ content: `${lead} to ${motionText(before, motion)}. It takes ${quorumOf(motion)}.` });
  const panel = afterVote(snapshot.value, motion);
  return update({ ...panel, content: `${lead}.\n${panel.content}` });
}

const LAST = "last";

/** What cannot be undone takes a second press. Its button names the turn and the person, so it can hit no other. */
function makeSure({ person }: Call, match: MatchHeader, motion: Motion, warning: string, personId = ""): Answer {
  const isSeated = match.phase === "playing" && match.players.some((player) => player.personId === person.id);
  const voters = peopleIn(match).filter(({ seat, offered }) => !offered && seat !== seatToReplace(motion));
  if (isSeated && personId && personId !== person.id && voters.length < VOTES_TO_REPLACE) return TOO_FEW_VOTERS;
  const isLast = isLastPerson(match, motion);
  const end = match.phase === "lobby" ? "the lobby will close" : "the computers will play the match out at once";
  const isAlone = isSeated && !match.openedBy?.scored && voters.length === 1 && voters[0]?.personId === person.id;
  const lines = [
    `**${match.name}**: ${motionText(match, motion)}? ${warning}`,
    ...(isLast ? [`No other person is left in it, so ${end}.`] : []),
    ...(match.phase === "lobby"
      ? []
      : [
          isAlone
            ? "Yours is its only vote, so this happens at once."
            : "-# If you have played in it, this only proposes that to its players.",
        ]),
  ];
  const id = makeControlId("moderate", match, motion, personId, ...(isLast ? [LAST] : []));
  return reply({ content: lines.join("\n"), rows: rowsOf([button("Yes, do it", id, "danger")]) });
}

function ruling(motion: Motion, description: string, warning?: string): Command {
  return defineCommand({
    name: `mod ${motion}`,
    description,
    options: {},
    async run(call) {
      const match = await toModerate(call);
      if (!match.ok) return match;
      if (match.value.phase === "lobby") return wrongPhase(match.value);
      return warning ? makeSure(call, match.value, motion, warning) : rule(call, match.value, motion);
    },
  });
}

async function holders(call: Call, typing: string): Promise<Choice[]> {
  const match = await toModerate(call);
  return (match.ok ? match.value.players : []).flatMap((player) =>
    player.personId && (begins(player.name, typing) || begins(player.seat, typing))
      ? { name: [player.seat, playerName(player)].join(LABEL_JOINT), value: `<@${player.personId}>` }
      : [],
  );
}

const FOR_GOOD = "They can never return to it.";

const replace: Command = defineCommand({
  name: "mod replace",
  description: "Take someone out of this channel's match, and offer their seat",
  options: { player: { description: "Who", required: true, suggest: holders, readings: holderReadings } },
  async run(call, { player: typed }) {
    const match = await toModerate(call);
    if (!match.ok) return match;
    const whom = await settleWhom(call, replace, { player: typed }, { matchId: match.value.id });
    if ("ask" in whom) return whom.ask;
    const player = match.value.players.find(({ personId }) => personId && personId === whom.meant.player);
    if (!player)
      return refuse(
        `“${parsePinned(typed).text}” does not name one person in ${match.value.name}. Choose from the suggestions.`,
      );
    return makeSure(call, match.value, `replace:${player.seat}`, FOR_GOOD, player.personId);
  },
  controls: {
    moderate: unhurried(async (call, { matchId, turn, args: [named, personId, warned] }) => {
      const match = await toModerate(call, matchId);
      if (!match.ok) return match;
      const motion = motionSchema.parse(named);
      const holder = match.value.players.find(({ seat }) => seat === seatToReplace(motion));
      if (holder && holder.personId !== personId)
        return refuse("They no longer hold that seat, so nothing was changed.");
      if (isLastPerson(match.value, motion) && warned !== LAST)
        return makeSure(call, match.value, motion, FOR_GOOD, personId);
      return rule(call, match.value, motion, turn);
    }),
  },
});

const cancel = defineCommand({
  name: "mod cancel",
  description: "End this channel's match with no result",
  options: { match: serverMatchOption },
  async run(call, { match: name }) {
    const named = name && call.guild?.moderator ? await serverMatchNamed(call, name) : undefined;
    if (named?.ok === false) return named;
    const match = await toModerate(call, named?.value);
    return match.ok ? makeSure(call, match.value, "cancel", "It ends with no result, for good.") : match;
  },
});

export const modCommands: Command[] = [
  ruling("pause", "Stop the clock of this channel's match"),
  ruling("resume", "Start the clock of this channel's match again"),
  ruling("extend", "Give this turn more time"),
  replace,
  ruling("resolve", "End this turn now, with the orders given so far", "What each player has given so far counts."),
  cancel,
];
