import { Path2D } from "@napi-rs/canvas";
import { recent } from "../../recent.ts";
import { type Art, artOf, paint } from "../pens/art.ts";
import type { Pen } from "../pens/pen.ts";
import type { Box } from "../sheet.ts";

export function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(Math.round(x), Math.round(y), Math.round(width), height, radius);
  return path;
}

const plates = recent<Art>(512);

export function drawPlate(pen: Pen, box: Box, radius: number, fill: string, stroke?: string, line = 2): void {
  const [width, height] = [Math.round(box.width), box.height];
  const plate = plates(`${width} ${height} ${radius} ${fill} ${stroke} ${line}`, () =>
    artOf({ x: -line, y: -line, width: width + 2 * line, height: height + 2 * line }, (context) =>
      paint(context, rounded({ x: 0, y: 0, width, height }, radius), fill, stroke, line),
    ),
  );
  pen.stamp(plate, [box.x, box.y]);
}
