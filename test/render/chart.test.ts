import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { drawChart } from "../../src/render/chart.ts";
import { altTextOf, ticksTo } from "../../src/render/chart-data.ts";

const SERIES = [
  { name: "Ann", hex: "#d55e00", emblem: "triangle" },
  { name: "Bo", hex: "#0072b2", emblem: "diamond" },
];
const line = (values) => values.map((value, turn) => [turn, value]);
const chart = (...lines) => ({
  title: "Vale",
  step: "turn",
  series: SERIES,
  panels: [{ title: "VP", lines: lines.map(line) }],
});

/** The rows above the key that have a pixel of this colour. */
async function rowsWith(png, hex) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const rows = Array.from({ length: 380 }, (_, row) => row);
  return rows.filter((row) =>
    Buffer.from(context.getImageData(0, row, image.width, 1).data).includes(`${hex.slice(1)}ff`, 0, "hex"),
  );
}

test.each([
  [0, [0, 1]],
  [8, [0, 2, 4, 6, 8]],
  [12, [0, 5, 10, 15]],
  [105, [0, 25, 50, 75, 100, 125]],
  [30000, [0, 10000, 20000, 30000]],
])("the ticks up to %i are %j", (highest, ticks) => {
  expect(ticksTo(highest, 5)).toEqual(ticks);
});

test("a greater value is drawn higher", async () => {
  const png = await drawChart(chart([9, 9, 9], [2, 2, 2]));
  const [high, low] = await Promise.all(SERIES.map(({ hex }) => rowsWith(png, hex)));
  expect(high.at(-1)).toBeLessThan(low[0]);
});

test("a line that lies under another shows by its emblems", async () => {
  const flat = new Array(12).fill(5);
  expect((await rowsWith(await drawChart(chart(flat, flat)), SERIES[0].hex)).length).toBeGreaterThan(12);
});

test("the same chart gives the same bytes, whatever was drawn between", async () => {
  const first = await drawChart(chart([1, 2], [3, 0]));
  expect(await drawChart({ ...chart([], [0]), title: "日本".repeat(200) })).not.toEqual(first);
  expect(await drawChart(chart([1, 2], [3, 0]))).toEqual(first);
});

test("alt text gives up long names before any line", () => {
  const series = [..."ABCDEFGH"].map((side) => ({ ...SERIES[0], name: side.repeat(45), fallback: `Side ${side}` }));
  const panel = { title: "VP", lines: series.map(() => line([1, 70, 3])) };
  const text = altTextOf({ ...chart(), series, panels: [panel, panel] });
  expect(text.match(/Side H from 1 to 3, with 70 at turn 1/g)).toHaveLength(2);
});

test("alt text tells each line's course, within Discord's limit", () => {
  expect(altTextOf(chart([1, 7, 3], [2, 2, 4]))).toBe(
    "Line chart up to turn 2. VP: Ann from 1 to 3, with 7 at turn 1; Bo from 2 to 4. Vale",
  );
  for (const start of ["", "a"]) {
    const text = altTextOf({ ...chart([1], [2]), title: start + "🌙".repeat(900) });
    expect([text.length <= 1024, text.isWellFormed()]).toEqual([true, true]);
  }
});
