import { at } from "../../../games/territory/position.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import type { State } from "../../../games/territory/state.ts";
import { areAllied, campsOf, teammatesOf } from "../../../games/territory/teams.ts";
import { capturesIn, scoreAt, type TurningPoint, turningPoint } from "../../../games/territory/views/story.ts";
import type { Section } from "../../text/pages.ts";
import { listed } from "../../text/phrases.ts";
import { campName } from "../camps.ts";
import { place, side, vp } from "../words.ts";
import type { Actor } from "./hands.ts";

const standing = (lead: number): string =>
  lead === 0 ? "level" : `${vp(Math.abs(lead))} ${lead > 0 ? "ahead" : "behind"}`;

/** What moved the points: its captures, or else its building, its rivals' losses or, with none of those, gold. */
function cause(states: readonly State[], { turn, colour }: TurningPoint, who: string): string {
  const [before, after] = [at(states, turn - 1), at(states, turn)];
  const names = (all: readonly { region: number }[]): string =>
    listed(all.map(({ region }) => `**${place(after.board, region)}**`));
  const { rules } = after;
  const taken = capturesIn(after).filter(({ to }) => areAllied(rules, colour, to));
  const spoils = [...new Set(taken.map(({ from }) => from))].map(
    (victim) => `${names(taken.filter(({ from }) => from === victim))} from ${side(victim)}`,
  );
  if (spoils.length > 0) return `${who} took ${spoils.join(spoils.length > 2 ? "; " : ", and ")}`;
  const built = after.events.flatMap(({ audience, event }) =>
    event.type === "developed" && audience !== "everyone" && audience.some((it) => areAllied(rules, colour, it))
      ? event
      : [],
  );
  const others = campsOf(rules).filter((camp) => !camp.includes(colour));
  const bar = Math.min(
    scoreAt(before, [colour, ...teammatesOf(rules, colour)]),
    Math.max(...others.map((other) => scoreAt(before, other))),
  );
  const rivals = others.filter((other) => scoreAt(before, other) >= bar);
  const losses = rivals.flat().flatMap((rival) => {
    const lost = names(capturesIn(after).filter(({ from }) => from === rival));
    return lost ? `${side(rival)} lost ${lost}` : [];
  });
  const deed = built.length > 0 ? `developed ${names(built)}` : "took no land";
  if (losses.length > 0) return `${who} ${deed}, while ${listed(losses)}`;
  return built.length > 0 ? `${who} ${deed}` : `${who} ${deed}, and gold made the difference`;
}

/** Only a change of leader is called a turning point. */
export function turningSection(states: readonly State[], winners: readonly Colour[], actor: Actor): Section {
  const point = turningPoint(states, winners);
  const heading = point?.forGood ? "⚖️ The turning point" : "⚖️ The biggest swing";
  if (!point) return { heading, lines: ["There was none: nobody gained a whole VP on the rest in one turn."] };
  const { turn, colour, forGood, leadBefore, leadAfter } = point;
  const { rules } = at(states, 0);
  const who = rules.teams ? campName(rules, colour) : actor(colour, turn);
  const course = `${rules.teams ? "They" : side(colour)} went from ${standing(leadBefore)} to ${standing(leadAfter)}`;
  const kept = forGood && turn < states.length - 1 ? " Nobody caught up again." : "";
  return { heading, lines: [`In turn ${turn}, ${cause(states, point, who)}. ${course}.${kept}`] };
}
