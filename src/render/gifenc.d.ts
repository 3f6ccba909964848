// The package ships no types. This is the part that gif.ts uses.
declare module "gifenc" {
  interface FrameOptions {
    /** Red, green and blue for each colour. */
    palette: number[][];
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
    /** In milliseconds. */
    delay: number;
  }

  interface Encoder {
    writeFrame(places: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  }

  const gifenc: { GIFEncoder(): Encoder };
  export default gifenc;
}
