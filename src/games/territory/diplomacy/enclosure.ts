import { z } from "zod";
import { MAX_DEMAND, MAX_PEACE_TURNS } from "../limits.ts";
import { colourSchema, countSchema } from "../rules.ts";

export const JOINT_ATTACK_TURNS = 3;

const tribute = countSchema.max(MAX_DEMAND).default(0);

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
]);
export type ProposalTerms = z.infer<typeof proposalTermsSchema>;

const id = countSchema.describe("The id of an open proposal that this letter's recipient made to you.");

export const enclosureSchema = z
  .discriminatedUnion("type", [
    ...proposalTermsSchema.options,
    z.object({ type: z.literal("accept"), id }).describe("Accepts a proposal."),
    z.object({ type: z.literal("decline"), id }).describe("Declines a proposal."),
  ])
  .describe(
    'A proposal or an answer to one, such as {"type":"peace","turns":3} or {"type":"accept","id":21}. It binds nobody.',
  );

/** Once it is sent, a proposal has its `id`, and an answer has the `terms` that it answers. */
export type Enclosure = z.infer<typeof enclosureSchema> & { id?: number; terms?: ProposalTerms };
