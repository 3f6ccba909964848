import { z } from "zod";
import type { Audit, Path } from "../game.ts";
import { ok, type Result, refuse } from "../result.ts";
import { foughtAt, inroadsIn, type Played, supportSent } from "./diplomacy/breaches.ts";
import { type Betrayal, betrayalSchema } from "./diplomacy/diplomacy.ts";
import { filed, unfiled } from "./filed-opening.ts";
import { MAX_AMOUNT } from "./limits.ts";
import { sideOf } from "./position.ts";
import { ALL_COLOURS, COLOURS, countSchema, REGION_COUNT, type Tuning, terrainSchema } from "./rules.ts";
import type { State } from "./state.ts";
import { coloursOf } from "./teams.ts";
import type { TerritoryTypes } from "./types.ts";

const amount = countSchema.max(MAX_AMOUNT);

const tuningSchema: z.ZodType<Tuning> = z.object({
  outputs: z.record(terrainSchema, z.object({ gold: amount, iron: amount, food: amount })),
  startTerrains: z.tuple([terrainSchema, terrainSchema]),
  startGold: amount,
  startIron: amount,
  neutrals: z
    .array(z.object({ terrain: terrainSchema, troops: z.tuple([amount, amount]) }))
    .length(REGION_COUNT - 2 * COLOURS.length),
  connections: amount,
  mostLopsided: amount,
});

function nameOf([part, key, detail]: Path, { rules, board }: State): ReturnType<Audit<TerritoryTypes>["nameOf"]> {
  if (key === undefined) return undefined;
  if (part === "regions") return { label: `region ${key}` };
  if (part === "gold" || part === "iron") return { label: `${key}'s ${part}` };
  const named = board[Number(part === "board" ? key : detail)]?.name;
  if (part === "board" && named) return { label: `region ${named}${detail ? ` (${detail})` : ""}` };
  if (part !== "position" || !named) return undefined;
  if (key === "owners") return { label: `the owner of ${named}`, words: [...coloursOf(rules), "neutral"] };
  if (key === "troops") return { label: `the garrison of ${named}` };
  if (key === "developed") return { label: `whether ${named} is developed` };
  if (key === "walls") return { label: `the walls of ${named}` };
  const colour = ALL_COLOURS[Number(detail)];
  return colour && { label: `${colour}'s ${key === "halfGold" ? "gold, in halves" : key}` };
}

/** What the turn shows that does not fit the deed. */
function objectionToDeed({ by, victim, region, how }: Betrayal, played: Played): string | undefined {
  const { board, position } = played.before;
  const entered = inroadsIn(played).flatMap((inroad) => (inroad.by === by ? inroad.region : []));
  if (how === "trespass") return entered.includes(region) ? undefined : `${by} did not enter it then`;
  if (how === "stayed-home")
    return foughtAt(played, victim, region) ? undefined : `${victim} fought no battle there then`;
  if (how === "lure") {
    if (foughtAt(played, by, region)) return `${by} did fight there then`;
    return supportSent(played, victim, by, region) > 0 ? undefined : `${victim} sent no support there then`;
  }
  const first = entered.find((id) => position.owners[id] === sideOf(victim));
  if (first === undefined) return `${by} marched into no region of ${victim}'s then`;
  return first === region ? undefined : `${by}'s first march on ${victim} then went to ${board[first]?.name}`;
}

function objectionTo(betrayal: Betrayal, states: readonly State[]): string | undefined {
  const { by, victim, turn, denounced } = betrayal;
  const [before, after] = [states[turn - 1], states[turn]];
  if (!before || !after) return "that turn was not played";
  if (by === victim) return "nobody has a pact with themselves";
  const objection = objectionToDeed(betrayal, { before, events: after.events.map(({ event }) => event) });
  if (objection) return objection;
  if (denounced && (after.ending || !after.position.owners.includes(sideOf(victim))))
    return `${victim} had no later turn in which to denounce it`;
  return undefined;
}

function checkRevealed(revealed: unknown, states: readonly State[]): Result<void> {
  const read = z.object({ betrayals: z.array(betrayalSchema) }).safeParse(revealed);
  if (!read.success) return refuse('"revealed" does not hold a list of betrayals.');
  const seen = new Set<string>();
  for (const betrayal of read.data.betrayals) {
    const { by, victim, turn, region } = betrayal;
    const deed = `Turn ${turn}: the file says that ${by} betrayed ${victim}`;
    const place = states[0]?.board[region]?.name ?? "a region that is not on the map";
    const objection = seen.has(deed) ? "it has said so already" : objectionTo(betrayal, states);
    if (objection) return refuse(`${deed} at ${place}, but ${objection}.`);
    seen.add(deed);
  }
  return ok(undefined);
}

export const auditOf = (
  setUp: (options: TerritoryTypes["options"], seed: string, tuning: Tuning) => State,
): Audit<TerritoryTypes> => ({
  nameOf,
  opening: { write: filed, read: unfiled },
  setUpUnder(tuning, options, seed) {
    const read = tuningSchema.safeParse(tuning);
    if (read.success) return ok(setUp(options, seed, read.data));
    const path = ["tuning", ...(read.error.issues[0]?.path ?? [])].join(".");
    return refuse(`No map can be made with the file's ${path}. ${read.error.issues[0]?.message}.`);
  },
  checkRevealed,
  unproved: ["The pacts. Each listed betrayal fits the orders, but the file cannot show what was promised."],
});
