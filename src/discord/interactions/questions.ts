import { refuse } from "../../games/result.ts";
import type { MatchHeader } from "../../match/views.ts";
import type { Kept } from "../../store/delivery/addresses.ts";
import { button, makeControlId, rowsOf } from "../controls.ts";
import type { Message } from "../message.ts";
import { clip, escapeLine, escapeText } from "../text/escape.ts";
import { eitherOf } from "../text/phrases.ts";
import {
  type Answer,
  type Call,
  type Command,
  type Control,
  type Options,
  type Press,
  type Reading,
  reply,
  type Typed,
  update,
} from "./command.ts";
import { makePinned, parsePinned } from "./pins.ts";
import { refusalMessage } from "./refusal.ts";
import { unhurried } from "./second-tap.ts";

type Asking = Pick<Command, "name" | "options">;

const UNTIL_CHOSEN = "Nothing is saved or sent until you choose.";
/** With Cancel, they fill a message's five rows. */
const MOST_READINGS = 19;
const KEPT_LIST = "#";

/** What must be handed back with a refusal. */
export const textToReturn = (options: Options, texts: Typed): string =>
  Object.entries(texts)
    .flatMap(([name, text = ""]) => (options[name]?.returnOnRefusal ? text : []))
    .join("\n");

const echo = (typed: string): Message["embeds"] => [
  { title: "What you wrote", description: clip(escapeText(typed), 4096) },
];

/** Keeps a command, and asks which of the caller's matches it is for. */
export async function askWhich(
  call: Call,
  { name, options }: Asking,
  texts: Record<string, string>,
  matches: readonly MatchHeader[],
  lead = "",
): Promise<Answer> {
  const id = await call.addresses.keep(call.person.id, { command: name, options: texts });
  // A colour is another person in each match.
  const whom = matches.flatMap((match) => {
    const readings = Object.entries(texts).flatMap(
      ([key, text]) => options[key]?.readings?.(match, text, call.person.id) ?? [],
    );
    return readings.length > 0 ? `**${match.name}**: ${escapeLine(eitherOf(readings.map(({ label }) => label)))}` : [];
  });
  return reply({
    content: clip([`${lead}Which match is that for? ${UNTIL_CHOSEN}`, ...whom].join("\n"), 2000),
    embeds: echo([`/${name}`, ...Object.values(texts)].join(" ")),
    rows: rowsOf(matches.map((match) => button(match.name, makeControlId("which", match, id), "primary"))),
  });
}

interface WhomQuestion {
  question: string;
  kept: Kept;
  /** The option that the chosen reading fills. */
  option: string;
  readings: readonly Reading[];
  /** Shown beneath the question. */
  wrote: string;
}

/** Keeps a command, and asks whom it is for. */
export async function askWhom(
  call: Call,
  match: Pick<MatchHeader, "id" | "turn">,
  { question, kept, option, readings, wrote }: WhomQuestion,
): Promise<Message> {
  const offered = readings.slice(0, MOST_READINGS);
  // A list of readers may not fit in a button's id, so it waits with the command.
  const lists = offered.flatMap(({ value }, index) => (value.includes(",") ? [[`${KEPT_LIST}${index}`, value]] : []));
  const options = { ...kept.options, ...Object.fromEntries(lists) };
  const id = await call.addresses.keep(call.person.id, { ...kept, options });
  const choices = offered.map(({ label, value }, index) => {
    const key = `${KEPT_LIST}${index}`;
    return button(label, makeControlId("whom", match, id, option, key in options ? key : value), "primary");
  });
  return {
    content: `${question} ${UNTIL_CHOSEN}`,
    ...(wrote && { embeds: echo(wrote) }),
    rows: rowsOf([...choices, button("Cancel", makeControlId("whom", match, id))], 4),
  };
}

/** The value of the option that names a player, if it means one for sure, or else the question to ask. */
export async function settleWhom(
  call: Call,
  { name, options }: Asking,
  typed: Typed,
  { matchId, turn }: { matchId: string; turn?: number },
): Promise<{ meant: Typed } | { ask: Answer }> {
  const [option, value] = Object.entries(typed).find(([key]) => options[key]?.readings) ?? [];
  if (!option || value === undefined) return { meant: {} };
  const found = await call.service.read.publicMatch(matchId);
  if (!found.ok) return { ask: found };
  const match = found.value;
  const all = options[option]?.readings?.(match, value, call.person.id) ?? [];
  const others = all.filter(({ personId }) => personId !== call.person.id);
  const readings = others.length > 0 ? others : all;
  const [first] = readings;
  if (!first) return { meant: {} };
  if (readings.length === 1 && !first.doubt) return { meant: { [option]: parsePinned(first.value).text } };
  const text = first.unclear ?? parsePinned(value).text;
  const question = readings.every(({ doubt }) => doubt === "handed over")
    ? `${first.value.includes(",") ? "One of those seats" : "That seat"} in **${match.name}** has changed hands. Is this for whoever plays it now?`
    : `Whom in **${match.name}** do you mean by “${escapeLine(clip(text, 100))}”?`;
  const { [option]: _, ...rest } = typed;
  const kept = { command: name, options: rest as Kept["options"] };
  const wrote = textToReturn(options, typed);
  return {
    ask: reply(
      await askWhom(call, { id: matchId, turn: turn ?? match.turn }, { question, kept, option, readings, wrote }),
    ),
  };
}

/** Runs what was kept, once, as if its match had been picked from the suggestions. The outcome replaces the question. */
async function resume(
  call: Call,
  commands: readonly Command[],
  press: Press,
  chosen?: Record<string, string>,
): Promise<Answer> {
  const {
    matchId,
    turn,
    args: [id = ""],
  } = press;
  const kept = await call.addresses.takeKept(call.person.id, id);
  const command = commands.find(({ name }) => name === kept?.command);
  if (!kept || !command) return refuse("That question has been answered already, or is too old. Nothing was changed.");
  const wrote = textToReturn(command.options, kept.options);
  if (!chosen)
    return update({ content: "Cancelled. Nothing was saved or sent.", ...(wrote && { embeds: echo(wrote) }) });
  const given = Object.entries(kept.options).filter(([name]) => !name.startsWith(KEPT_LIST));
  const meant = Object.entries(chosen).map(([name, it]) => [name, it.startsWith(KEPT_LIST) ? kept.options[it] : it]);
  const answer = await command.run(call, {
    ...Object.fromEntries([...given, ...meant]),
    match: makePinned("", { id: matchId, turn }),
  });
  if (!answer.ok) return update(refusalMessage(answer.reason, wrote));
  return answer.kind === "reply" ? { ...answer, kind: "update" } : answer;
}

export const whichControl =
  (commands: readonly Command[]): Control =>
  (call, press) =>
    resume(call, commands, press, {});

export const whomControl = (commands: readonly Command[]): Control =>
  unhurried((call, press) => {
    const [, option, value] = press.args;
    return resume(call, commands, press, option && value ? { [option]: value } : undefined);
  });
