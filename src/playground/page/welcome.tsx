import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { StartRequest } from "../protocol.ts";
import { type Sight, sendStart } from "./server.ts";
import type { Spot } from "./spot.ts";

const SCENES = [
  { scene: "learn", title: "Learn in five turns", note: "New here? One thing a turn, all by taps." },
  { scene: "play", title: "Play against three bots", note: "Your first turn arrives as a direct message." },
  { scene: "watch", title: "Watch four bots", note: "Follow a match in its channel, turn by turn." },
  { scene: "league", title: "Run a league", note: "21 guests sign up, and play by themselves." },
  { scene: "queue", title: "Join a queue", note: "199 guests ask for a table. Three still need you." },
] as const;

export function Welcome({ sight, go }: { sight: Sight; go(spot: Spot): void }): JSX.Element {
  const [starting, setStarting] = useState<string>();
  const [error, setError] = useState<string>();
  const { person, setup, messages } = sight;
  const hasDms = Boolean(messages[person.dmId]?.length);

  async function start(scene: StartRequest["scene"]): Promise<void> {
    if (starting) return;
    setStarting(scene);
    const { channelId, error } = await sendStart({ person: person.id, scene });
    setStarting(undefined);
    setError(error);
    if (channelId) go({ place: channelId === person.dmId ? "dm" : channelId });
  }

  return (
    <main class="welcome">
      <div>
        <img src="/page/icon.svg" alt="" width="88" height="88" />
        <h1>{setup.bot.name}</h1>
        <p>Slow strategy games under fog, played in a chat. This is the real bot, running on your own machine.</p>
        {SCENES.map(({ scene, title, note }) => (
          <button key={scene} type="button" class={scene} aria-busy={starting === scene} onClick={() => start(scene)}>
            <b>{title}</b>
            <small>{note}</small>
          </button>
        ))}
        {error && <p role="alert">{error}</p>}
        <button type="button" class="onward" onClick={() => go({ place: hasDms ? "dm" : setup.channels.at(-1)?.id })}>
          {hasDms ? "Back to the chat" : "Go to the chat"}
        </button>
      </div>
    </main>
  );
}
