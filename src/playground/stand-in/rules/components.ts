import { z } from "zod";
import { distinct, mediaLink, text } from "./fields.ts";

const id = z.int().min(0).optional();
const customId = text(1, 100);
const disabled = z.boolean().optional();
const required = z.boolean().optional();
const emoji = z.object({ id: z.string().nullish(), name: text(1, 32).optional(), animated: z.boolean().optional() });
const counts = { min_values: z.int().min(0).max(25).optional(), max_values: z.int().min(1).max(25).optional() };

const button = z
  .strictObject({
    type: z.literal(2),
    id,
    style: z.int().min(1).max(5),
    label: text(1, 80).optional(),
    emoji: emoji.nullish(),
    custom_id: customId.optional(),
    url: text(1, 512)
      .regex(/^(https?|discord):\/\//)
      .optional(),
    disabled,
  })
  .refine((it) => it.label || it.emoji, "a button needs a label or an emoji")
  .refine(
    (it) => (it.style === 5 ? it.url && !it.custom_id : it.custom_id && !it.url),
    "a link button has a url, any other a custom_id, and none has both",
  );

const options = z
  .array(
    z.strictObject({
      label: text(1, 100),
      value: text(1, 100),
      description: text(0, 100).optional(),
      emoji: emoji.nullish(),
      default: z.boolean().optional(),
    }),
  )
  .refine((list) => distinct(list.map((option) => option.value)), "option values must differ");

const selectFields = { id, custom_id: customId, placeholder: text(0, 150).optional(), disabled, required, ...counts };
const stringSelect = z
  .strictObject({ type: z.literal(3), options: options.min(1).max(25), ...selectFields })
  .refine((it) => (it.min_values ?? 1) <= (it.max_values ?? 1), "min_values is above max_values")
  .refine((it) => (it.max_values ?? 1) <= it.options.length, "max_values is above the number of options")
  .refine((it) => it.options.filter((one) => one.default).length <= (it.max_values ?? 1), "too many default options");
const entitySelect = z.strictObject({
  type: z.literal([5, 6, 7, 8]),
  channel_types: z.array(z.int()).optional(),
  default_values: z
    .array(z.object({ id: z.string(), type: z.string() }))
    .max(25)
    .optional(),
  ...selectFields,
});

const control = z.discriminatedUnion("type", [button, stringSelect, entitySelect]);
const row = z
  .strictObject({ type: z.literal(1), id, components: z.array(control).min(1).max(5) })
  .refine(
    (it) => it.components.length === 1 || it.components.every((part) => part.type === 2),
    "a select must be alone in its row",
  );

const spoiler = z.boolean().optional();
const media = z.object({ url: mediaLink });
const picture = { media, description: text(0, 1024).nullish(), spoiler };
const display = z.strictObject({ type: z.literal(10), id, content: text(1, 4000) });
const thumbnail = z.strictObject({ type: z.literal(11), id, ...picture });
const blocks = [
  row,
  display,
  z.strictObject({
    type: z.literal(9),
    id,
    components: z.array(display).min(1).max(3),
    accessory: z.discriminatedUnion("type", [button, thumbnail]),
  }),
  z.strictObject({ type: z.literal(12), id, items: z.array(z.strictObject(picture)).min(1).max(10) }),
  z.strictObject({ type: z.literal(13), id, file: media, spoiler }),
  z.strictObject({ type: z.literal(14), id, divider: z.boolean().optional(), spacing: z.literal([1, 2]).optional() }),
] as const;
const container = z.strictObject({
  type: z.literal(17),
  id,
  components: z.array(z.discriminatedUnion("type", blocks)).min(1),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler,
});
export const component = z.discriminatedUnion("type", [...blocks, container]);

const textInput = z
  .strictObject({
    type: z.literal(4),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    label: text(1, 45).optional(),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
    required,
  })
  .refine((it) => [...(it.value ?? "")].length <= (it.max_length ?? 4000), "value is longer than max_length");
const inputFields = { id, custom_id: customId, required };
const input = z.discriminatedUnion("type", [
  textInput,
  stringSelect,
  entitySelect,
  z.strictObject({ type: z.literal(19), ...inputFields, ...counts }),
  z.strictObject({ type: z.literal(21), ...inputFields, options: options.min(2).max(10) }),
  z.strictObject({ type: z.literal(22), ...inputFields, ...counts, options: options.min(1).max(10) }),
  z.strictObject({ type: z.literal(23), id, custom_id: customId, default: z.boolean().optional() }),
]);
const modalPart = z.discriminatedUnion("type", [
  display,
  z
    .strictObject({ type: z.literal(1), id, components: z.tuple([textInput]) })
    .refine((it) => it.components[0].label, "a text input in a row needs a label"),
  z
    .strictObject({
      type: z.literal(18),
      id,
      label: text(1, 45),
      description: text(1, 100).optional(),
      component: input,
    })
    .refine((it) => !("label" in it.component), "an input inside a Label has no label of its own")
    .refine((it) => !("disabled" in it.component && it.component.disabled), "nothing in a modal may be disabled"),
]);
export const modalBody = z
  .strictObject({ custom_id: customId, title: text(1, 45), components: z.array(modalPart).min(1).max(5) })
  .refine((it) => distinct(customIds(it.components)), "a custom_id is repeated");

export type Component = z.infer<typeof component>;
export type Input = z.infer<typeof input>;
export type ModalBody = z.infer<typeof modalBody>;
export type Part = Component | Input | z.infer<typeof control | typeof thumbnail | typeof modalPart>;

/** Every component of a message or modal, at any depth, in reading order. */
export function partsOf(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => [
    part,
    ...partsOf("components" in part ? part.components : []),
    ...("accessory" in part ? [part.accessory] : []),
    ...("component" in part ? [part.component] : []),
  ]);
}

export function customIds(parts: readonly Part[]): string[] {
  return partsOf(parts).flatMap((part) => ("custom_id" in part && part.custom_id ? [part.custom_id] : []));
}
