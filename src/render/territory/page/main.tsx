import { render } from "preact";
import type { Story } from "../story/story.ts";
import { App } from "./app.tsx";

const story: Story = JSON.parse(document.getElementById("story")?.textContent ?? "");
document.title = `${story.name} · Fogbound replay`;

// A canvas does not wait for a font.
void Promise.allSettled([...document.fonts].map((face) => face.load())).then(() =>
  render(<App story={story} />, document.body.appendChild(document.createElement("div"))),
);
