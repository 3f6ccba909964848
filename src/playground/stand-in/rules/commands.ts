import { z } from "zod";
import { distinct, lengthOf, text } from "./fields.ts";

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, "must be 1 to 32 letters, digits, -, _ or '")
  .refine((value) => value === value.toLowerCase(), "must be lower case");
const translations = z.record(z.string(), z.string()).nullish();
const localized = { name_localizations: translations, description_localizations: translations };
const named = { name, description: text(1, 100), required: z.boolean().optional(), ...localized };

export const choices = z
  .array(z.strictObject({ name: text(1, 100), value: z.union([text(0, 100), z.number()]), ...localized }))
  .max(25);
export type Choice = z.infer<typeof choices>[number];

export function fitsType(type: number, value: unknown): boolean {
  if (type === 3) return typeof value === "string";
  return type === 4 ? Number.isSafeInteger(value) : type === 10 && Number.isFinite(value);
}

const option = z
  .strictObject({
    type: z.literal([3, 4, 5, 6, 7, 8, 9, 10, 11]),
    ...named,
    choices: choices.optional(),
    autocomplete: z.boolean().optional(),
    channel_types: z.array(z.int()).optional(),
    min_value: z.number().optional(),
    max_value: z.number().optional(),
    min_length: z.int().min(0).max(6000).optional(),
    max_length: z.int().min(1).max(6000).optional(),
  })
  .refine((it) => !(it.autocomplete && it.choices?.length), "autocomplete cannot go with choices")
  .refine((it) => !it.autocomplete || [3, 4, 10].includes(it.type), "only text and numbers have autocomplete")
  .refine((it) => (it.choices ?? []).every((one) => fitsType(it.type, one.value)), "a choice has the wrong type");
export type Option = z.infer<typeof option>;

function siblings<T extends { type: number; name: string; required?: boolean }>(
  item: z.ZodType<T>,
): z.ZodOptional<z.ZodArray<z.ZodType<T>>> {
  return z
    .array(item)
    .max(25)
    .refine((list) => distinct(list.map((it) => it.name)), "names must differ")
    .refine((list) => new Set(list.map((it) => it.type <= 2)).size < 2, "subcommands cannot stand beside options")
    .refine(
      (list) => list.every((it, index) => !it.required || (list[index - 1] ?? it).required),
      "required options must come first",
    )
    .optional();
}

const subcommand = z.strictObject({ type: z.literal(1), ...named, options: siblings(option) });
const group = z.strictObject({ type: z.literal(2), ...named, options: siblings(subcommand) });
const branch = z.discriminatedUnion("type", [option, subcommand, group]);
export type Branch = z.infer<typeof branch>;

interface Worded {
  name: string;
  description?: string;
  value?: string | number;
  options?: Worded[];
  choices?: Worded[];
}

function sizeOf(it: Worded): number {
  const own = lengthOf(it.name, it.description, String(it.value ?? ""));
  return [...(it.options ?? []), ...(it.choices ?? [])].reduce((sum, inner) => sum + sizeOf(inner), own);
}

const command = z
  .strictObject({
    type: z.literal([1, 2, 3]).default(1),
    name: text(1, 32),
    description: text(0, 100).default(""),
    ...localized,
    options: siblings(branch),
    contexts: z.array(z.literal([0, 1, 2])).nullish(),
    integration_types: z.array(z.literal([0, 1])).nullish(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    dm_permission: z.boolean().nullish(),
    nsfw: z.boolean().optional(),
  })
  .refine((it) => it.type !== 1 || name.safeParse(it.name).success, "a slash command's name is one lower-case word")
  .refine((it) => (it.type === 1) === (it.description !== ""), "slash commands, and no others, have a description")
  .refine((it) => sizeOf(it) <= 8000, "a command holds over 8000 characters in all");

export const commandList = z
  .array(command)
  .refine((list) => distinct(list.map((it) => `${it.type} ${it.name}`)), "command names must differ");
export type Command = z.infer<typeof command> & { id: string; application_id: string; version: string };
