import { z } from "zod";
import { MAX_AMOUNT, MAX_DEMAND, MAX_NAME_LENGTH, MAX_PEACE_TURNS } from "../limits.ts";
import { colourSchema, countSchema } from "../rules.ts";

export const JOINT_ATTACK_TURNS = 3;

const tribute = countSchema.max(MAX_DEMAND).default(0);

/** By name, so that a letter can be read without the map. */
const region = z.string().min(1).max(MAX_NAME_LENGTH).describe("A region's name.");

export const proposalTermsSchema = z.discriminatedUnion("type", [
  z
    .object({ type: z.literal("peace"), turns: z.int().min(1).max(MAX_PEACE_TURNS) })
    .describe(
      "Proposes peace for so many turns, from when the acceptance arrives. Moving into a partner's region during it is a betrayal.",
    ),
  z
    .object({ type: z.literal("attack"), target: colourSchema })
    .describe(`Proposes that you both attack a third player for ${JOINT_ATTACK_TURNS} turns.`),
  z
    .object({ type: z.literal("demand"), gold: tribute, iron: tribute })
    .describe("Demands gold, iron or both. Whoever accepts still has to pay, by a trade for nothing."),
  z
    .object({ type: z.literal("keep-out"), region, turns: z.int().min(1).max(MAX_PEACE_TURNS) })
    .describe("Proposes that neither of you enters a region, for so many turns. Entering it is a betrayal."),
  z
    .object({ type: z.literal("support"), region, turn: z.int().min(1), troops: z.int().min(1).max(MAX_AMOUNT) })
    .describe(
      "Campaign only. Asks for support at a region in one turn, with at least so many troops. Staying home is a betrayal.",
    ),
  z
    .object({ type: z.literal("open-maps") })
    .describe("Campaign only. Proposes that you each see what the other's land sees, until either closes the maps."),
]);
export type ProposalTerms = z.infer<typeof proposalTermsSchema>;

const id = countSchema.describe("The id of an open proposal that this letter's recipient made to you.");

export const enclosureSchema = z
  .discriminatedUnion("type", [
    ...proposalTermsSchema.options,
    z.object({ type: z.literal("accept"), id }).describe("Accepts a proposal."),
    z.object({ type: z.literal("decline"), id }).describe("Declines a proposal."),
    z
      .object({ type: z.literal("close-maps") })
      .describe("Ends open maps with this letter's recipient, when this turn ends."),
  ])
  .describe(
    'A proposal or an answer to one, such as {"type":"peace","turns":3} or {"type":"accept","id":21}. It binds nobody.',
  );

/** Once it is sent, a proposal has its `id`, and an answer has the `terms` that it answers. */
export type Enclosure = z.infer<typeof enclosureSchema> & { id?: number; terms?: ProposalTerms };
