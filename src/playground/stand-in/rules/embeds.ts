import { z } from "zod";
import { link, mediaLink, text } from "./fields.ts";

const image = z.object({ url: mediaLink }).nullish();
export const embed = z.strictObject({
  type: z.literal("rich").optional(),
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: link.nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  footer: z.strictObject({ text: text(0, 2048), icon_url: mediaLink.nullish() }).nullish(),
  author: z.strictObject({ name: text(0, 256), url: link.nullish(), icon_url: mediaLink.nullish() }).nullish(),
  image,
  thumbnail: image,
  fields: z
    .array(z.strictObject({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});
export type Embed = z.infer<typeof embed>;

export function embedTexts(it: Embed): string[] {
  const fields = (it.fields ?? []).flatMap((field) => [field.name, field.value]);
  return [it.author?.name, it.title, it.description, ...fields, it.footer?.text].flatMap((part) => part || []);
}
