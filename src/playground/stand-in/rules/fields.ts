import { z } from "zod";

/** Discord's limits count code points, so an emoji is not two characters. */
export function lengthOf(...texts: (string | null | undefined)[]): number {
  return [...texts.join("")].length;
}

export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .refine((value) => lengthOf(value) >= min && lengthOf(value) <= max, `must be ${min} to ${max} characters long`);
}

export function distinct(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

export const snowflake = z.string().regex(/^\d{1,20}$/, "must be an id");
export const link = text(1, 2048).regex(/^https?:\/\/\S+$/, "must be an http or https URL");
export const mediaLink = text(1, 2048).regex(/^(https?|attachment):\/\/\S+$/, "must be an http(s) or attachment URL");
