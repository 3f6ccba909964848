import type { SKRSContext2D } from "@napi-rs/canvas";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readyPen } from "../pens/art.ts";
import type { Box } from "../sheet.ts";

interface Props {
  /** The part of the sheet to show. */
  box: Box;
  /** It draws again whenever this is a new function. */
  draw: (context: SKRSContext2D) => void;
  label: string;
}

/** A phone's reader will pinch to zoom, so it is never drawn smaller than this. */
const LEAST_SCALE = 1.2;

/** Part of the bot's own picture, as sharp as the screen allows. */
export function Drawing({ box, draw, label }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [scale, setScale] = useState(LEAST_SCALE);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const needed = ((entry?.contentRect.width ?? 0) * devicePixelRatio) / box.width;
      setScale(Math.max(LEAST_SCALE, Math.ceil(needed * 5) / 5));
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [box]);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d") as SKRSContext2D | null | undefined;
    if (!context) return;
    context.setTransform(scale, 0, 0, scale, -box.x * scale, -box.y * scale);
    readyPen(context);
    draw(context);
  }, [box, draw, scale]);
  const [width, height] = [Math.floor(box.width * scale), Math.floor(box.height * scale)];
  return <canvas ref={canvas} width={width} height={height} role="img" aria-label={label} />;
}
