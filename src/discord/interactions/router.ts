import {
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  type Message as DiscordMessage,
  GuildMember,
  type Interaction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type REST,
} from "discord.js";
import { refuse } from "../../games/result.ts";
import type { Log } from "../../log.ts";
import { MOST_CHOICES, parseControlId } from "../controls.ts";
import type { Printer } from "../message.ts";
import { clip } from "../text/escape.ts";
import type { Answer, Call, Choice, Command, Registry, Typed } from "./command.ts";
import { sees, venueOf } from "./hosting/venue.ts";
import type { Shown } from "./in-place.ts";
import { rationed } from "./rationing.ts";
import { apologyFor, refusalMessage } from "./refusal.ts";
import { type Accepted, inTime, respond } from "./respond.ts";
import type { TapWatch } from "./second-tap.ts";

export interface RouterDeps
  extends Pick<Call, "service" | "addresses" | "agentRunner" | "historian" | "models" | "publicUrl"> {
  registry: Registry;
  rest: REST;
  print: Printer;
  log: Log;
  taps: TapWatch;
  pictures?: boolean;
  /** Two processes with one token both receive everything, and a resumed connection may bring something twice. */
  isFirst(eventId: string): Promise<boolean>;
}

const RETIRED = refuse("I no longer know that one, so nothing was changed. /help lists what I can do.");

function callOf(
  { rest, service, addresses, agentRunner, historian, models, publicUrl }: RouterDeps,
  interaction: Interaction,
): Call {
  const { user, member, guildId, memberPermissions } = interaction;
  const nickname = member instanceof GuildMember ? member.nickname : member?.nick;
  return {
    service,
    addresses,
    agentRunner,
    historian,
    models,
    publicUrl,
    person: { id: user.id, name: nickname ?? user.displayName },
    channelId: interaction.channelId ?? "",
    ...(guildId && {
      guild: {
        id: guildId,
        ...venueOf(rest, interaction),
        moderator: memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
        role(id) {
          const role = interaction.guild?.roles.cache.get(id);
          const held = member instanceof GuildMember && member.roles.cache.has(id);
          return role && { name: role.name, held, mentionable: role.mentionable };
        },
        sees: (id) => sees(interaction, id),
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
  { log, isFirst }: RouterDeps,
  id: string,
  what: string,
  typed: string,
  run: () => Promise<Answer>,
): Promise<Accepted | undefined> {
  const answer = await isFirst(id)
    .then((ours) => (ours ? run() : undefined))
    .catch((err: unknown) => {
      log.error({ err, what }, "an interaction failed");
      return refuse(apologyFor(err));
    });
  return !answer || answer.ok ? answer : { ok: true, kind: "reply", message: refusalMessage(answer.reason, typed) };
}

function runCommand(deps: RouterDeps, interaction: ChatInputCommandInteraction): Promise<Accepted | undefined> {
  const { command, typed } = invoked(deps.registry, interaction);
  const returnOnRefusal = Object.entries(typed).filter(([name]) => command?.options[name]?.returnOnRefusal);
  // Asked now, so that it shares a trip to Redis with `isFirst`.
  const matchHere = interaction.guildId ? deps.service.read.matchIn(interaction.channelId) : undefined;
  matchHere?.catch(() => {});
  const namedBots = interaction.options.resolved?.users?.filter(({ bot }) => bot).map(({ id }) => id);
  return settled(
    deps,
    interaction.id,
    interaction.commandName,
    returnOnRefusal.map(([, text]) => text).join("\n"),
    async () => (command ? command.run({ ...callOf(deps, interaction), matchHere, namedBots }, typed) : RETIRED),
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
): Promise<Accepted | undefined> {
  const id = parseControlId(interaction.customId);
  const values = interaction.isStringSelectMenu() ? interaction.values : [];
  const inputs = interaction.isModalSubmit() ? [...interaction.fields.fields.values()] : [];
  const fields = Object.fromEntries(
    inputs.flatMap((input) => (input.type === ComponentType.TextInput ? [[input.customId, input.value]] : [])),
  );
  const secondTap = interaction.isButton() && isSecondTap(deps, interaction);
  const control = deps.registry.controls[id.control];
  return settled(deps, interaction.id, id.control, Object.values(fields).join("\n"), async () =>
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
  const { id, token, applicationId, user } = interaction;
  const print = rationed(deps.print, deps.service.costly, user.id, deps.pictures);
  if (interaction.isChatInputCommand()) {
    return respond(deps.rest, print, { id, token, applicationId }, runCommand(deps, interaction));
  }
  if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
    const { message, guildId } = interaction;
    const isPrivate = message !== null && (guildId === null || message.flags.has(MessageFlags.Ephemeral));
    return respond(
      deps.rest,
      print,
      { id, token, applicationId, ...(isPrivate && { shown: shownIn(message) }) },
      runControl(deps, interaction),
    );
  }
}
