import { type Result, refuse } from "../../games/result.ts";
import { mayPlay } from "../../match/seats/guards.ts";
import type { PublicMatch, SeatSnapshot } from "../../match/views.ts";
import { button, makeControlId, rowsOf } from "../controls.ts";
import { clip, escapeText } from "../text/escape.ts";
import { listed } from "../text/phrases.ts";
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
import { isNamed, makePinned, matchOption, type Pin, parsePinned } from "./pins.ts";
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
    texts[name] = text;
    if (pin) pins.push(pin);
  }
  return { texts, pins };
}

async function askWhich(
  call: Call,
  command: string,
  options: Record<string, string>,
  matches: PublicMatch[],
): Promise<Answer> {
  const id = await call.addresses.keep(call.person.id, { command, options });
  const typed = [`/${command}`, ...Object.values(options)].join(" ");
  const message = {
    content: "Which match is that for? Nothing is saved or sent until you choose.",
    embeds: [{ description: clip(escapeText(typed), 4096) }],
    rows: rowsOf(matches.map((match) => button(match.name, makeControlId("which", match, id), "primary"))),
  };
  return reply(message);
}

/** What must be handed back with a refusal. */
const textToReturn = (options: Options, texts: Record<string, string>): string =>
  Object.entries(texts)
    .flatMap(([name, text]) => (options[name]?.returnOnRefusal ? text : []))
    .join("\n");

const MOST_POINTERS = 5;

/** For someone refused in a channel where they have no seat, such as the parent of their match's thread. */
async function pointElsewhere({ service, person, guild, channelId }: Call): Promise<string | undefined> {
  const mine = (await service.read.matchesOf(person.id)).filter(({ match }) => match.guildId === guild?.id);
  if (mine.length === 0 || mine.some(({ match }) => match.channelId === channelId)) return undefined;
  const places = mine.slice(-MOST_POINTERS).map(({ match }) => `**${match.name}** in <#${match.channelId}>`);
  return `You have a seat in ${listed(places)}. Use the command there.`;
}

/** A command about one match: the channel's, the one that its options name, or in a DM the one that they fit. */
export function inMatch<const O extends Options>({ run, mismatch, ...spec }: MatchCommand<O>): Command {
  const options = { ...spec.options, match: matchOption };
  async function locate(call: Call, typed: Typed): Promise<Answer> {
    const { read } = call.service;
    const { texts, pins } = unpin(options, typed);
    const given = texts as Given<O>;
    const [pin] = pins.toSorted((a, b) => a.turn - b.turn);
    if (pins.some(({ matchId }) => matchId !== pin?.matchId)) {
      return refuse("Those suggestions belong to different matches. Choose them all from one.");
    }
    if (pin) return run(call, pin, given);

    const { match: name } = texts;
    if (call.guild && !name) {
      const matchId = await read.matchIn(call.channelId);
      const answer = matchId ? await run(call, { matchId }, given) : refuse("This channel has no match.");
      if (answer.ok) return answer;
      const pointer = await pointElsewhere(call);
      if (!pointer)
        return matchId ? answer : refuse(`${answer.reason} Start one with /match new, or see yours with /match list.`);
      const refusal = refusalMessage(answer.reason, textToReturn(options, texts));
      return reply({ ...refusal, content: `${refusal.content}\n${pointer}` });
    }
    const mine = (await read.matchesOf(call.person.id)).filter(({ match }) => !name || isNamed(match, name));
    if (mine.length === 0) {
      if (name) return refuse(`You are in no match called “${name}”. /match list shows yours.`);
      const matchId = await read.lastMatchOf(call.person.id);
      return matchId
        ? run(call, { matchId }, given)
        : refuse("You are in no match. Start one in a server with /match new.");
    }
    const mismatches = mine.map((found) => mismatch?.(found, given) ?? 0);
    const best = mine.filter((_, index) => mismatches[index] === Math.min(...mismatches)).map(({ match }) => match);
    const [first] = best;
    if (first && (best.length === 1 || Math.min(...mismatches) === UNUSABLE))
      return run(call, { matchId: first.id }, given);
    return askWhich(call, spec.name, texts, best);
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

/** The answer to "which match?": runs what was kept, as if that match had been chosen from the suggestions. */
export const whichControl =
  (commands: readonly Command[]): Control =>
  async (call, { matchId, turn, args: [id = ""] }) => {
    const kept = await call.addresses.takeKept(call.person.id, id);
    const command = commands.find(({ name }) => name === kept?.command);
    if (!kept || !command)
      return refuse("That question has been answered already, or is too old. Nothing was changed.");
    const answer = await command.run(call, { ...kept.options, match: makePinned("", { id: matchId, turn }) });
    if (answer.ok) return answer;
    return reply(refusalMessage(answer.reason, textToReturn(command.options, kept.options)));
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
