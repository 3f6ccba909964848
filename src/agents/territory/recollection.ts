import { z } from "zod";
import { ESTIMATE_RANGES } from "../../games/territory/rules.ts";
import { type SeatView, type Sight, sightSchema } from "../../games/territory/views/view.ts";

const { shape } = sightSchema;

/** By region, the last sight of it: the turn, then a `Sight`. A list, since it is kept in the match's hot record. */
export const recollectionSchema = z.record(
  z.string(),
  z.tuple([z.int(), shape.owner.unwrap(), shape.troops.unwrap(), z.boolean(), z.int()]),
);
export type Recollection = z.infer<typeof recollectionSchema>;

/** After so many turns, a garrison could be anything. */
const FRESH_TURNS = 3;

/** With what the view shows of others' land. */
export function recollect(old: Recollection, { regions, seat, turn }: SeatView): Recollection {
  const seen = regions.flatMap(({ owner, troops, developed = false, walls = 0 }, id) =>
    troops === undefined || owner === seat ? [] : [[id, [turn, owner, troops, developed, walls]]],
  );
  return { ...old, ...Object.fromEntries(seen) };
}

/** What its battles last turn left in the regions that others held on to or took. */
function survivorsIn({ events }: SeatView): Map<number, number> {
  const left = new Map<number, number>();
  for (const event of events) {
    const side = event.type === "battle" && event.sides.find(({ owner }) => owner === event.winner);
    if (!side) continue;
    const helped = (side.backers ?? []).reduce((sum, { troops, lost }) => sum + troops - lost, 0);
    left.set(event.region, side.troops - side.lost - helped);
  }
  return left;
}

/** The view with its best knowledge in place of estimates and of fog, to plan by. */
export function informed(view: SeatView, recollection: Recollection): SeatView {
  const survivors = survivorsIn(view);
  const regions = view.regions.map((sight, id): Sight => {
    const counted = survivors.get(id);
    if (typeof sight.troops === "string") {
      const [low, high] = ESTIMATE_RANGES[sight.troops];
      return counted !== undefined && counted >= low && counted <= high ? { ...sight, troops: counted } : sight;
    }
    const last = recollection[id];
    if (!last || sight.troops !== undefined || sight.owner === undefined) return sight;
    const [turn, owner, troops, developed, walls] = last;
    // What is developed stays so, whoever holds it.
    if (sight.owner !== owner || view.turn - turn > FRESH_TURNS) return developed ? { ...sight, developed } : sight;
    return { owner, troops, developed, ...(walls > 0 && { walls }) };
  });
  return { ...view, regions };
}
