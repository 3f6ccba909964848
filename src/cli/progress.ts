import { SingleBar } from "cli-progress";

/** Runs `work` under a bar on stderr. The bar shows only on a terminal, and is gone afterwards. */
export async function withProgress<T>(
  total: number,
  unit: string,
  work: (advance: (steps: number) => void) => Promise<T>,
): Promise<T> {
  const bar = new SingleBar({
    format: `{bar} {value} of {total} ${unit}, {eta_formatted} left`,
    barsize: 30,
    clearOnComplete: true,
    // Otherwise the bar turns the terminal's line wrapping off, and Ctrl-C would leave it so.
    linewrap: true,
    etaBuffer: 100,
  });
  bar.start(total, 0);
  try {
    return await work((steps) => bar.increment(steps));
  } finally {
    bar.stop();
  }
}
