// What the map's drawing code takes from @napi-rs/canvas, in a browser. package.json's `browser` puts it in its place.

export const createCanvas = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement("canvas"), { width, height });

const SVG = "http://www.w3.org/2000/svg";

export class Path2D extends globalThis.Path2D {
  readonly d: string;

  constructor(d = "") {
    super(d);
    this.d = d;
  }

  /** A browser measures a path only as SVG, and only in the document. */
  computeTightBounds(): [left: number, top: number, right: number, bottom: number] {
    const svg = document.body.appendChild(document.createElementNS(SVG, "svg"));
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", this.d);
    const { x, y, width, height } = path.getBBox();
    svg.remove();
    return [x, y, x + width, y + height];
  }
}
