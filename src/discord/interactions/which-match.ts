import { type Result, refuse } from "../../games/result.ts";
import { isDirect } from "../../match/direct.ts";
import { mayPlay } from "../../match/seats/guards.ts";
import type { PublicMatch, SeatSnapshot } from "../../match/views.ts";
import { listed, playedIn } from "../text/phrases.ts";
import {
  type Answer,
  type Call,
  type Command,
  type Control,
  type Given,
  type Options,
  type Press,
  reply,
  type Typed,
} from "./command.ts";
import { isNamed, LABEL_JOINT, matchOption, type Pin, parsePinned } from "./pins.ts";
import { askWhich, settleWhom, textToReturn } from "./questions.ts";
import { refusalMessage } from "./refusal.ts";

/** The match that a command is for. `turn` is there when a suggestion or a button named one. */
export interface Target {
  matchId: string;
  turn?: number;
}

interface MatchCommand<O extends Options> extends Omit<Command<O>, "run"> {
  /** In a DM: how badly the options fit one of the caller's matches. The one best fit is taken without asking. */
  mismatch?(found: { match: PublicMatch; snapshot: Result<SeatSnapshot> }, options: Given<O>): number;
  run(call: Call, target: Target, options: Given<O>): Promise<Answer>;
}

function unpin(options: Options, typed: Typed): { texts: Record<string, string>; pins: Pin[] } {
  const texts: Record<string, string> = {};
  const pins: Pin[] = [];
  for (const [name, value = ""] of Object.entries(typed)) {
    const { text, pin } = options[name]?.suggest ? parsePinned(value) : { text: value };
    texts[name] = options[name]?.list && !pin ? value : text;
    if (pin) pins.push(pin);
  }
  return { texts, pins };
}

/** A suggestion that arrives as its label has no pin, but in a DM the label ends in its match's name. */
const isLabelledFor = (match: PublicMatch, options: Options, typed: Typed): boolean =>
  Object.entries(typed).some(([name, value]) => options[name]?.suggest && value?.endsWith(LABEL_JOINT + match.name));

const MOST_POINTERS = 5;

/** For someone refused in a channel where they have no seat, such as the parent of their match's thread. */
async function pointElsewhere({ service, person, guild, channelId }: Call): Promise<string | undefined> {
  const mine = (await service.read.matchesOf(person.id)).filter(
    ({ match }) => match.guildId === guild?.id || isDirect(match),
  );
  if (mine.length === 0 || mine.some(({ match }) => match.channelId === channelId)) return undefined;
  const places = mine.slice(-MOST_POINTERS).map(({ match }) => `**${match.name}** ${playedIn(match)}`);
  return `You have a seat in ${listed(places)}. Use the command there.`;
}

/** A command about one match: the channel's, the one that its options name, or in a DM the one that they fit. */
export function inMatch<const O extends Options>({ run, mismatch, ...spec }: MatchCommand<O>): Command {
  const options = { ...spec.options, match: matchOption };
  const command = { name: spec.name, options };
  async function locate(call: Call, typed: Typed): Promise<Answer> {
    const { read } = call.service;
    const { texts, pins } = unpin(options, typed);
    const given = texts as Given<O>;
    const [pin] = pins.toSorted((a, b) => a.turn - b.turn);
    if (pins.some(({ matchId }) => matchId !== pin?.matchId)) {
      return refuse("Those suggestions belong to different matches. Choose them all from one.");
    }
    const { match: name } = texts;
    async function runIn({ matchId, turn }: Target): Promise<Answer> {
      const whom = await settleWhom(call, command, typed, { matchId, turn });
      return "ask" in whom ? whom.ask : run(call, { matchId, turn }, { ...given, ...whom.meant });
    }
    if (name) {
      const theirs = (await read.matchesOf(call.person.id)).map(({ match }) => match);
      const named = theirs.filter((match) => isNamed(match, typed.match ?? ""));
      if (named.length === 0 && !parsePinned(typed.match ?? "").pin)
        return refuse(`You are in no match called “${name}”. /match list shows yours.`);
      const picked = theirs.find((match) => (pin ? match.id === pin.matchId : isLabelledFor(match, options, typed)));
      if (picked && !named.includes(picked)) {
        const lead = `You picked from **${picked.name}**, but named another match. `;
        return askWhich(call, command, texts, [picked, ...named], lead);
      }
    }
    if (pin) return runIn(pin);
    if (call.guild && !name) {
      const matchId = await (call.matchHere ?? read.matchIn(call.channelId));
      const answer = matchId ? await runIn({ matchId }) : refuse("This channel has no match.");
      if (answer.ok) return answer;
      const pointer = await pointElsewhere(call);
      if (!pointer)
        return matchId
          ? answer
          : refuse(
              `${answer.reason} Start one with /match new, look for one with /match find, or see yours with /match list.`,
            );
      const refusal = refusalMessage(answer.reason, textToReturn(options, texts));
      return reply({ ...refusal, content: `${refusal.content}\n${pointer}` });
    }
    const mine = (await read.matchesOf(call.person.id)).filter(({ match }) => !name || isNamed(match, name));
    if (mine.length === 0) {
      const matchId = await read.lastMatchOf(call.person.id);
      return matchId
        ? runIn({ matchId })
        : refuse("You are in no match. Start one with /match new, or learn to play with /learn.");
    }
    const mismatches = mine.map((found) => mismatch?.(found, given) ?? 0);
    const best = mine.filter((_, index) => mismatches[index] === Math.min(...mismatches)).map(({ match }) => match);
    const [first] = best;
    if (first && (best.length === 1 || Math.min(...mismatches) === UNUSABLE)) return runIn({ matchId: first.id });
    return askWhich(call, command, texts, best);
  }
  return { ...spec, options, run: locate };
}

/** The mismatch of a match in which the command cannot be used at all. */
export const UNUSABLE = Number.POSITIVE_INFINITY;

/** The caller's snapshot, if they may play now and the turn that was meant is still on. */
export async function snapshotToPlay(call: Call, { matchId, turn }: Target): Promise<Result<SeatSnapshot>> {
  const snapshot = await call.service.read.snapshot(matchId, call.person.id);
  if (!snapshot.ok) return snapshot;
  const may = mayPlay(snapshot.value.match, snapshot.value.out, turn);
  return may.ok ? snapshot : may;
}

interface SeatCommand<O extends Options> extends Omit<Command<O>, "run"> {
  mismatch?(snapshot: SeatSnapshot, options: Given<O>): number;
  run(call: Call, snapshot: SeatSnapshot, options: Given<O>, target: Target): Promise<Answer>;
}

/** A command that is played from a seat. */
export function atSeat<const O extends Options>({ run, mismatch, ...spec }: SeatCommand<O>): Command {
  return inMatch<O>({
    ...spec,
    mismatch: ({ snapshot }, options) =>
      snapshot.ok && !snapshot.value.out ? (mismatch?.(snapshot.value, options) ?? 0) : UNUSABLE,
    async run(call, target, options) {
      const snapshot = await snapshotToPlay(call, target);
      return snapshot.ok ? run(call, snapshot.value, options, target) : snapshot;
    },
  });
}

/** A control that is played from a seat, in the turn that it was made for and no other. */
export const seatControl =
  (run: (call: Call, snapshot: SeatSnapshot, press: Press) => Promise<Answer> | Answer): Control =>
  async (call, press) => {
    const snapshot = await snapshotToPlay(call, press);
    return snapshot.ok ? run(call, snapshot.value, press) : snapshot;
  };

/** For commands that only advise: the channel's match or, in a DM, the caller's newest. */
export async function matchAtHand({
  service: { read },
  guild,
  channelId,
  person,
}: Call): Promise<PublicMatch | undefined> {
  if (!guild) return (await read.matchesOf(person.id)).at(-1)?.match;
  const matchId = await read.matchIn(channelId);
  const match = matchId === undefined ? undefined : await read.publicMatch(matchId);
  return match?.ok ? match.value : undefined;
}
