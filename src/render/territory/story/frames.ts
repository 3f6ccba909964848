import { z } from "zod";
import { seedHash } from "../../../games/random.ts";
import { ok, type Result, refuse } from "../../../games/result.ts";
import { betrayalSchema } from "../../../games/territory/diplomacy/diplomacy.ts";
import { enclosureSchema, proposalTermsSchema } from "../../../games/territory/diplomacy/enclosure.ts";
import { territory } from "../../../games/territory/game.ts";
import { at } from "../../../games/territory/position.ts";
import { type Colour, colourSchema } from "../../../games/territory/rules.ts";
import type { State } from "../../../games/territory/state.ts";
import { coloursOf } from "../../../games/territory/teams.ts";
import { handShown, nameShown, OTHER_HANDS, otherHand, type RelivedMatch } from "../../played.ts";
import { enclosed } from "./dealings.ts";
import { verdict } from "./narration.ts";
import { shotOf } from "./shots.ts";
import type { Frame, Plan, Story, Viewer } from "./story.ts";

/** Only Discord can show its time stamps in the reader's own zone. */
const withTimes = (text: string): string =>
  text.replace(/<t:(-?\d{1,12})(?::[tTdDfFsSR])?>/g, (_, seconds) =>
    new Date(Number(seconds) * 1000).toUTCString().replace(/:\d\d GMT$/, " UTC"),
  );

/** The parts of a replay that its format leaves to the game. */
const diplomacySchema = z.object({
  revealed: z.object({ betrayals: z.array(betrayalSchema) }),
  letters: z.array(
    z.object({
      from: colourSchema,
      to: colourSchema,
      alsoTo: z.array(colourSchema).default([]),
      turn: z.int(),
      formerWriter: z.string().optional(),
      formerReader: z.string().optional(),
      formerReaders: z.record(z.string(), z.string()).default({}),
      text: z.string().transform(withTimes),
      enclosure: enclosureSchema.and(z.object({ terms: proposalTermsSchema.optional() })).optional(),
    }),
  ),
});

export function storyOf(played: RelivedMatch<State>): Result<Story> {
  const diplomacy = diplomacySchema.safeParse(played);
  if (!diplomacy.success) return refuse("This replay's letters or betrayals are not Territory's: get the file again.");
  const { revealed, letters } = diplomacy.data;
  const { name, seed, players, states, turns } = played;
  const { rules, board, fog } = at(states, 0);
  const viewers: Viewer[] = ["open", ...coloursOf(rules), "public"];
  const living = states.map((state) => territory.living(state));
  const frames = states.map((state, index): Frame => {
    const given = turns[index - 1];
    const before = states[index - 1];
    const shots = viewers.map((viewer) => [viewer, shotOf(state, viewer, revealed.betrayals, given && index)]);
    const names = players.map((player) => {
      const other = handShown(played, player.seat, index, living);
      return [player.seat, other ? OTHER_HANDS[other] : nameShown(player)];
    });
    return {
      names: Object.fromEntries(names),
      title: given ? `Turn ${index}` : before ? "The draw" : "The opening",
      verdict: state.ending && verdict(state.ending, rules),
      plans:
        given && before
          ? plansIn(
              played,
              index,
              coloursOf(rules).filter((colour) => territory.living(before).includes(colour)),
            )
          : [],
      letters: letters
        .filter(({ turn }) => turn === index)
        .map(({ from, formerWriter, to, formerReader, alsoTo, formerReaders, text, enclosure }) => ({
          from: { colour: from, former: formerWriter },
          to: [
            { colour: to, former: formerReader },
            ...alsoTo.map((colour) => ({ colour, former: formerReaders[colour] })),
          ],
          text,
          enclosure: enclosure && enclosed(enclosure),
        })),
      shots: Object.fromEntries(shots),
    };
  });
  return ok({ name, fog, seed, seedHash: seedHash(seed), board, viewers, frames });
}

function plansIn(played: RelivedMatch, turn: number, living: readonly Colour[]): Plan[] {
  const { orders, remarks } = at(played.turns, turn - 1);
  return living.map((colour) => {
    const other = otherHand(played, colour, turn);
    return { colour, orders: orders[colour] ?? [], by: other && OTHER_HANDS[other], ...remarks[colour] };
  });
}
