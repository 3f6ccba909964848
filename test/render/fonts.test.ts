import { createCanvas } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { drawable, fitted, SANS, widthOf } from "../../src/render/fonts.ts";

describe("a nickname on a picture", () => {
  it.each([
    ["Zoë", "Zoë"],
    ["Zoe\u0308", "Zoë"],
    ["Дмитрий", "Дмитрий"],
    ["Αλέξης", "Αλέξης"],
    ["Nguyễn", "Nguyễn"],
    ["🔥 Ana 👩‍👩‍👧 Lu ❤️", "Ana Lu"],
    ["𝓐𝓷𝓪", "Ana"],
    ["two\nlines\u202e", "two lines"],
    ["x\u0301\u0302\u0303", "x"],
  ])("keeps what the font has of %j", (name, shown) => {
    expect(drawable(name, SANS, "Red")).toBe(shown);
  });

  it.each(["さくら", "محمد", "Ana 李", "🔥🔥", "", " \u200b\u3164", "\ud83d"])("falls back for %j", (name) => {
    expect(drawable(name, SANS, "Red")).toBe("Red");
  });

  it("is cut to its room, and only when it is too wide", () => {
    const [context, type] = [createCanvas(1, 1).getContext("2d"), { face: SANS, size: 29 }];
    expect(fitted(context, "Ana", type, 160)).toBe("Ana");
    const cut = fitted(context, `${"W".repeat(12)}${"i".repeat(20)}`, type, 160);
    expect(cut).toMatch(/^W+…$/);
    expect(widthOf(context, cut, type)).toBeLessThanOrEqual(160);
  });
});
