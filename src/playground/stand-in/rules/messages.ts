import { MessageFlags } from "discord.js";
import { z } from "zod";
import { Breach, invalid } from "../refusal.ts";
import type { Message } from "../world.ts";
import { component, customIds, partsOf } from "./components.ts";
import { embed, embedTexts } from "./embeds.ts";
import { distinct, lengthOf, snowflake, text } from "./fields.ts";

export const FILE_LIMIT = 10 * 1024 * 1024;

const filled = (max: number): z.ZodString => text(1, max).regex(/\S/, "must not be blank");
const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(["users", "roles", "everyone"])).optional(),
    users: z.array(snowflake).max(100).optional(),
    roles: z.array(snowflake).max(100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== "everyone" && it[kind]?.length),
    "a list of ids clashes with the same kind in parse",
  );

export const messageBody = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(component).nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), filename: filled(1024).nullish(), description: text(0, 1024).nullish() }))
    .max(10)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z.int().min(0).nullish(),
  tts: z.boolean().optional(),
  nonce: z.union([text(0, 25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().optional() }).optional(),
});
export type MessageBody = z.infer<typeof messageBody>;

export function displayTexts(message: Pick<Message, "components">): string[] {
  return partsOf(message.components).flatMap((part) => (part.type === 10 ? [part.content] : []));
}

/** All the words that a reader sees in a message, one piece a line. */
export function textOf(message: Message | undefined): string {
  if (!message) throw new Error("There is no message to read.");
  return [message.content, ...message.embeds.flatMap(embedTexts), ...displayTexts(message)].filter(Boolean).join("\n");
}

/** The rules that span fields. They apply to the message as it would stand, so an edit cannot slip past them. */
export function checkMessage(message: Message): void {
  const { content, embeds, components, attachments } = message;
  if (!content && embeds.length + components.length + attachments.length === 0) {
    throw new Breach(400, 50006, "Cannot send an empty message");
  }
  if (attachments.length > 10) throw new Breach(400, 30015, "Maximum number of attachments in a message reached (10)");
  if (lengthOf(...embeds.flatMap(embedTexts)) > 6000) throw invalid("the embeds hold over 6000 characters in all");
  if (embeds.some((it) => embedTexts(it).length === 0 && !it.image && !it.thumbnail)) throw invalid("an empty embed");
  if (!distinct(customIds(components))) throw invalid("a custom_id is repeated");
  if (message.flags & MessageFlags.IsComponentsV2) {
    if (content || embeds.length > 0) throw invalid("a components V2 message has no content or embeds");
    if (partsOf(components).length > 40) throw invalid("over 40 components");
    if (lengthOf(...displayTexts(message)) > 4000) throw invalid("the components hold over 4000 characters in all");
  } else {
    if (components.length > 5) throw invalid("over 5 rows");
    if (components.some((part) => part.type !== 1)) throw invalid("only rows are allowed without the V2 flag");
  }
  checkReferences(message);
}

function checkReferences({ embeds, components, attachments }: Message): void {
  const parts = partsOf(components);
  const pictures = [
    ...embeds.flatMap((it) => [it.image?.url, it.thumbnail?.url, it.footer?.icon_url, it.author?.icon_url]),
    ...parts
      .flatMap((part) => (part.type === 11 ? [part] : part.type === 12 ? part.items : []))
      .map((it) => it.media.url),
  ];
  const files = parts.flatMap((part) => (part.type === 13 ? [part.file.url] : []));
  for (const url of [...pictures, ...files]) {
    if (!url?.startsWith("attachment://")) continue;
    if (!attachments.some((it) => url === `attachment://${it.filename}`))
      throw invalid(`${url} names no attached file`);
    if (pictures.includes(url) && !/\.(png|jpe?g|webp|gif)$/i.test(url)) throw invalid(`${url} is not a picture`);
  }
}
