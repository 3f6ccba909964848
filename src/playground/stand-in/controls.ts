import { ComponentType } from "discord.js";
import { type Input, type ModalBody, partsOf } from "./rules/components.ts";
import { distinct, lengthOf } from "./rules/fields.ts";
import type { Message } from "./world.ts";

/** By each input's custom_id or label. An input that is left out keeps what it was opened with. */
export type ModalValues = Record<string, string | string[] | boolean>;

type Chooser = Extract<Input, { options: unknown }>;

export function pressData(message: Message, wanted: string): { custom_id: string; component_type: number } {
  const buttons = partsOf(message.components).filter((part) => part.type === 2);
  const button = buttons.find((it) => it.custom_id === wanted) ?? buttons.find((it) => it.label === wanted);
  if (!button) {
    const labels = buttons.map((it) => it.label ?? it.custom_id).join(", ");
    throw new Error(`The message has no button "${wanted}". It has: ${labels || "none"}.`);
  }
  if (button.disabled) throw new Error(`The button "${wanted}" is disabled.`);
  if (!button.custom_id) throw new Error(`The button "${wanted}" is a link, which the bot never hears of.`);
  return { custom_id: button.custom_id, component_type: ComponentType.Button };
}

export function chooseData(
  message: Message,
  wanted: string,
  values: string[],
): { custom_id: string; component_type: number; values: string[] } {
  const selects = partsOf(message.components).filter((part) => part.type === 3);
  const select = selects.find((it) => it.custom_id === wanted) ?? selects.find((it) => it.placeholder === wanted);
  if (!select) {
    const names = selects.map((it) => it.placeholder ?? it.custom_id).join(", ");
    throw new Error(`The message has no select "${wanted}". It has: ${names || "none"}.`);
  }
  if (select.disabled) throw new Error(`The select "${wanted}" is disabled.`);
  checkChosen(select, values);
  return { custom_id: select.custom_id, component_type: ComponentType.StringSelect, values };
}

export function submitData(modal: ModalBody, values: ModalValues): object {
  const unused = new Set(Object.keys(values));
  let lastId = 0;
  const fill = (input: Input, label = ""): object => {
    const key = Object.hasOwn(values, input.custom_id) ? input.custom_id : label;
    const given = unused.delete(key) ? values[key] : undefined;
    return { type: input.type, id: input.id ?? ++lastId, custom_id: input.custom_id, ...entered(input, given) };
  };
  const components = modal.components.map((part) => {
    const head = { type: part.type, id: part.id ?? ++lastId };
    if (part.type === 18) return { ...head, component: fill(part.component, part.label) };
    return part.type === 1 ? { ...head, components: part.components.map((it) => fill(it, it.label)) } : head;
  });
  if (unused.size > 0) throw new Error(`The modal has no input "${[...unused].join('", "')}".`);
  return { custom_id: modal.custom_id, components };
}

function entered(input: Input, given: ModalValues[string] | undefined): object {
  if (input.type === 23) return { value: Boolean(given ?? input.default) };
  const optional = input.required === false;
  if (input.type === 4) {
    const value = String(given ?? input.value ?? "");
    const least = Math.max(1, input.min_length ?? 0);
    const most = input.max_length ?? 4000;
    if (!(optional && value === "") && (lengthOf(value) < least || lengthOf(value) > most)) {
      throw new Error(`The input "${input.custom_id}" must be ${least} to ${most} characters long.`);
    }
    return { value };
  }
  if (!("options" in input)) {
    if (optional && given === undefined) return { values: [] };
    throw new Error(`The stand-in cannot fill in a ${ComponentType[input.type]}.`);
  }
  const preset = input.options.filter((it) => it.default).map((it) => it.value);
  const values = [given ?? preset].flat().map(String);
  if (!optional || values.length > 0) checkChosen(input, values);
  return input.type === 21 ? { value: values[0] ?? null } : { values };
}

function checkChosen(chooser: Chooser, values: string[]): void {
  const offered = chooser.options.map((it) => it.value);
  const stray = values.find((value) => !offered.includes(value));
  if (stray !== undefined) throw new Error(`"${stray}" is not on offer. The values are: ${offered.join(", ")}.`);
  const least = chooser.type === 21 ? 1 : (chooser.min_values ?? 1);
  const most = chooser.type === 21 ? 1 : (chooser.max_values ?? (chooser.type === 22 ? offered.length : 1));
  if (values.length < least || values.length > most || !distinct(values)) {
    throw new Error(`"${chooser.custom_id}" takes ${least} to ${most} different values.`);
  }
}
