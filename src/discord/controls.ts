import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type { Address } from "../match/seats/occupants.ts";
import { clip, oneLine } from "./text/escape.ts";
import type { Page } from "./text/pages.ts";

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Modal = APIModalInteractionResponseCallbackData;

/** All that a button, select or modal knows is in its id, so it outlives any restart. */
export interface ControlId {
  control: string;
  matchId: string;
  turn: number;
  args: string[];
}

export const makeControlId = (
  control: string,
  match: { id: string; turn: number },
  ...args: (string | number)[]
): string => [control, match.id, match.turn, ...args].join("|");

export function parseControlId(id: string): ControlId {
  const [control = "", matchId = "", turn, ...args] = id.split("|");
  return { control, matchId, turn: Number(turn), args };
}

/** As an argument in a control's id. */
export const makeAddress = ({ seat, occupant }: Address): string => (occupant ? `${seat}~${occupant}` : seat);

export function parseAddress(text: string): Required<Address> {
  const [seat = "", occupant = 0] = text.split("~");
  return { seat, occupant: Number(occupant) };
}

const STYLES = {
  plain: ButtonStyle.Secondary,
  primary: ButtonStyle.Primary,
  good: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export const button = (label: string, id: string, style: keyof typeof STYLES = "plain"): Button => ({
  type: ComponentType.Button,
  style: STYLES[style],
  label: clip(oneLine(label), 80),
  custom_id: id,
});

/** As many rows as they need, and none for no buttons. */
export function rowsOf(buttons: readonly Button[], each = 5): Row[] {
  return Array.from({ length: Math.ceil(buttons.length / each) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(row * each, (row + 1) * each),
  }));
}

export const MOST_ROWS = 5;
const MOST_BUTTONS = 5;

/** In a row of its own after the rest, or else in the last that has room. It is left out if none has, or if they hold it already. */
export function withButton(rows: readonly Row[], extra?: Button): Row[] {
  const parts = rows.flatMap(({ components }) => components);
  if (!extra || parts.some((part) => "custom_id" in part && part.custom_id === extra.custom_id)) return [...rows];
  if (rows.length < MOST_ROWS) return [...rows, ...rowsOf([extra])];
  const roomy = rows.findLast(
    ({ components }) => components.length < MOST_BUTTONS && components[0]?.type === ComponentType.Button,
  );
  return rows.map((row) => (row === roomy ? { ...row, components: [...row.components, extra] } : row));
}

export const MOST_CHOICES = 25;

/** One row, or none for no options. */
export function selectRow(id: string, placeholder: string, options: readonly APISelectMenuOption[]): Row[] {
  if (options.length === 0) return [];
  const fitted = options.map((option) => ({ ...option, label: clip(oneLine(option.label), 100) }));
  const select = { type: ComponentType.StringSelect, custom_id: id, placeholder, options: fitted } as const;
  return [{ type: ComponentType.ActionRow, components: [select] }];
}

/** Leads round the pages, if there are several. */
export function nextPage(page: Omit<Page, "text">, idFor: (number: number) => string): Button[] {
  if (page.count === 1) return [];
  const next = (page.number + 1) % page.count;
  return [button(`${next === 0 ? "Back to" : "More:"} page ${next + 1} of ${page.count}`, idFor(next), "primary")];
}

export interface Field {
  id: string;
  label: string;
  maxLength: number;
  short?: boolean;
  optional?: boolean;
  value?: string;
  placeholder?: string;
}

export const modalOf = (id: string, title: string, fields: readonly Field[]): Modal => ({
  custom_id: id,
  title: clip(oneLine(title), 45),
  components: fields.map((field) => ({
    type: ComponentType.Label,
    label: clip(field.label, 45),
    component: {
      type: ComponentType.TextInput,
      custom_id: field.id,
      style: field.short ? TextInputStyle.Short : TextInputStyle.Paragraph,
      max_length: field.maxLength,
      required: !field.optional,
      ...(field.value && { value: field.value }),
      ...(field.placeholder && { placeholder: clip(field.placeholder, 100) }),
    },
  })),
});
