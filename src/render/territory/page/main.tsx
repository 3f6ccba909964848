import { render } from "preact";
import type { Story } from "../story/story.ts";
import { App } from "./app.tsx";

/** As JSON, or gzipped and in base64. */
async function readStory(): Promise<Story> {
  const holder = document.getElementById("story");
  const text = holder?.textContent ?? "";
  if (holder?.getAttribute("type") !== "application/gzip") return JSON.parse(text);
  const packed = new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

void readStory().then(async (story) => {
  document.title = `${story.name} · Fogbound replay`;
  // A canvas does not wait for a font.
  await Promise.allSettled([...document.fonts].map((face) => face.load()));
  render(<App story={story} />, document.body.appendChild(document.createElement("div")));
});
