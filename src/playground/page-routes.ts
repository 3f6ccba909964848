import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { Hono } from "hono";

const FILES = [
  ["/", "index.html", "text/html; charset=utf-8"],
  ["/page/main.js", "main.js", "text/javascript; charset=utf-8"],
  ["/page/style.css", "style.css", "text/css; charset=utf-8"],
  ["/page/icon.svg", "icon.svg", "image/svg+xml"],
] as const;

/** Serves the page that `npm run build` bundles from page/. */
export function pageRoutes(): Hono {
  const app = new Hono();
  const { resolve } = createRequire(import.meta.url);
  for (const [path, file, type] of FILES) {
    app.get(path, async (c) => {
      const text = await readFile(resolve(`#dist/page/${file}`), "utf8");
      return c.body(text, 200, { "Content-Type": type, "Cache-Control": "no-cache" });
    });
  }
  return app;
}
