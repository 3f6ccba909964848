import {
  type APIMessage,
  type AutocompleteInteraction,
  type ButtonInteraction,
  ChannelType,
  type ChatInputCommandInteraction,
  ComponentType,
  type Message as DiscordMessage,
  GuildMember,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  MessageReferenceType,
  MessageType,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type REST,
  Routes,
} from "discord.js";
import { refuse } from "../../games/result.ts";
import type { Log } from "../../log.ts";
import { MOST_CHOICES, parseControlId } from "../controls.ts";
import type { Printer } from "../message.ts";
import { clip } from "../text/escape.ts";
import { lacking } from "../transport/permissions.ts";
import { openThread } from "../transport/threads.ts";
import type { Answer, Call, Choice, Command, Registry, Typed } from "./command.ts";
import type { Shown } from "./in-place.ts";
import { apologyFor, refusalMessage } from "./refusal.ts";
import { type Accepted, inTime, respond } from "./respond.ts";
import type { TapWatch } from "./second-tap.ts";

export interface RouterDeps extends Pick<Call, "service" | "addresses" | "agentRunner" | "models" | "publicUrl"> {
  registry: Registry;
  rest: REST;
  print: Printer;
  log: Log;
  taps: TapWatch;
}

const RETIRED = refuse("I no longer know that one, so nothing was changed. /help lists what I can do.");

function callOf(
  { rest, service, addresses, agentRunner, models, publicUrl }: RouterDeps,
  interaction: Interaction,
): Call {
  const { user, member, guildId, appPermissions, memberPermissions, channel } = interaction;
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return {
    service,
    addresses,
    agentRunner,
    models,
    publicUrl,
    person: { id: user.id, name: nickname ?? user.displayName },
    channelId: interaction.channelId ?? "",
    ...(guildId && {
      guild: {
        id: guildId,
        lacking: lacking(appPermissions, channel?.isThread() ? "thread" : "channel"),
        moderator: memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
        role(id) {
          const role = interaction.guild?.roles.cache.get(id);
          return role && { name: role.name, held: member instanceof GuildMember && member.roles.cache.has(id) };
        },
        ...(channel?.type === ChannelType.GuildText && {
          threads: {
            lacking: lacking(appPermissions, "new thread"),
            open: (name) => openThread(rest, channel.id, name),
          },
        }),
      },
    }),
  };
}

function invoked(
  { commands }: Registry,
  { commandName, options }: ChatInputCommandInteraction | AutocompleteInteraction,
): { command: Command | undefined; typed: Typed } {
  const sub = options.getSubcommand(false);
  const given = sub ? (options.data[0]?.options ?? []) : options.data;
  return {
    command: commands.find(({ name }) => name === (sub ? `${commandName} ${sub}` : commandName)),
    typed: Object.fromEntries(given.map(({ name, value }) => [name, String(value)])),
  };
}

/** The one catch: a refusal or a fault becomes a private message that hands back what was typed. */
async function settled(
  { log }: RouterDeps,
  what: string,
  typed: string,
  run: () => Promise<Answer>,
): Promise<Accepted> {
  const answer = await run().catch((err: unknown) => {
    log.error({ err, what }, "an interaction failed");
    return refuse(apologyFor(err));
  });
  return answer.ok ? answer : { ok: true, kind: "reply", message: refusalMessage(answer.reason, typed) };
}

function runCommand(deps: RouterDeps, interaction: ChatInputCommandInteraction): Promise<Accepted> {
  const { command, typed } = invoked(deps.registry, interaction);
  const returnOnRefusal = Object.entries(typed).filter(([name]) => command?.options[name]?.returnOnRefusal);
  return settled(deps, interaction.commandName, returnOnRefusal.map(([, text]) => text).join("\n"), async () =>
    command ? command.run(callOf(deps, interaction), typed) : RETIRED,
  );
}

function isSecondTap({ taps, service }: RouterDeps, { user, message, customId }: ButtonInteraction): boolean {
  const layout = message.components.map((row) =>
    row.type === ComponentType.ActionRow ? row.components.map((part) => part.customId) : [],
  );
  const unasked = !message.flags.has(MessageFlags.Ephemeral);
  return taps({ personId: user.id, messageId: message.id, unasked, layout, pressed: customId, at: service.now() });
}

function runControl(
  deps: RouterDeps,
  interaction: MessageComponentInteraction | ModalSubmitInteraction,
): Promise<Accepted> {
  const id = parseControlId(interaction.customId);
  const values = interaction.isStringSelectMenu() ? interaction.values : [];
  const inputs = interaction.isModalSubmit() ? [...interaction.fields.fields.values()] : [];
  const fields = Object.fromEntries(
    inputs.flatMap((input) => (input.type === ComponentType.TextInput ? [[input.customId, input.value]] : [])),
  );
  const secondTap = interaction.isButton() && isSecondTap(deps, interaction);
  const control = deps.registry.controls[id.control];
  return settled(deps, id.control, Object.values(fields).join("\n"), async () =>
    control ? control(callOf(deps, interaction as Interaction), { ...id, values, fields, secondTap }) : RETIRED,
  );
}

async function suggestions(deps: RouterDeps, interaction: AutocompleteInteraction): Promise<Choice[]> {
  const { command, typed } = invoked(deps.registry, interaction);
  const { name } = interaction.options.getFocused(true);
  const { [name]: typing = "", ...others } = typed;
  const choices = (await command?.options[name]?.suggest?.(callOf(deps, interaction), typing, others)) ?? [];
  return choices.slice(0, MOST_CHOICES).map(({ name, value }) => ({ name: clip(name, 100), value }));
}

const shownIn = ({ content, embeds, attachments, components }: DiscordMessage): Shown => ({
  content,
  embeds: embeds.map(({ data }) => data),
  attachments: [...attachments.values()],
  rows: components.flatMap((row) => (row.type === ComponentType.ActionRow ? row.toJSON() : [])),
});

export async function onInteraction(deps: RouterDeps, interaction: Interaction): Promise<void> {
  if (interaction.isAutocomplete()) {
    const choices = suggestions(deps, interaction).catch((err: unknown) =>
      deps.log.error({ err }, "suggestions failed"),
    );
    return interaction.respond((await inTime(choices)) ?? []);
  }
  const { id, token, applicationId } = interaction;
  if (interaction.isChatInputCommand()) {
    return respond(deps.rest, deps.print, { id, token, applicationId }, runCommand(deps, interaction));
  }
  if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
    const { message, guildId } = interaction;
    const isPrivate = message !== null && (guildId === null || message.flags.has(MessageFlags.Ephemeral));
    return respond(
      deps.rest,
      deps.print,
      { id, token, applicationId, ...(isPrivate && { shown: shownIn(message) }) },
      runControl(deps, interaction),
    );
  }
}

/** A new message in the bot's DM, or a new version of one. No intent brings it any other. */
export async function onDirectMessage(deps: RouterDeps, message: APIMessage): Promise<void> {
  const {
    id,
    type,
    author,
    content,
    channel_id: channelId,
    message_reference: reference,
    edited_timestamp: editedAt,
  } = message;
  if (author.bot || (type !== MessageType.Default && type !== MessageType.Reply)) return;
  // A forward refers to a message too, but does not answer it.
  const isForward = reference?.type === MessageReferenceType.Forward;
  const repliesTo = isForward ? undefined : reference?.message_id;
  const edited = Boolean(editedAt);
  if (edited && !repliesTo) return;
  const attached = Boolean(isForward || message.attachments.length || message.sticker_items?.length || message.poll);
  const { service, addresses, agentRunner, registry, rest, print, log } = deps;
  const call = {
    service,
    addresses,
    agentRunner,
    channelId,
    person: { id: author.id, name: author.global_name ?? author.username },
  };
  const answer = await registry.onText(call, content, repliesTo, { attached, edited }).catch((err: unknown) => {
    log.error({ err }, "a direct message failed");
    return refusalMessage(apologyFor(err));
  });
  const { body } = await print(answer);
  // Discord sends an edit again once it has unfurled its links, which must not be answered twice.
  const nonce = editedAt ? `${id.slice(-11)}.${Date.parse(editedAt)}` : id;
  await rest.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true } });
}
