import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ChatView } from "./chat.tsx";
import { OFFLINE, useSight } from "./server.ts";
import { readSpot, type Spot } from "./spot.ts";
import { Welcome } from "./welcome.tsx";

export function App(): JSX.Element {
  const [spot, setSpot] = useState(readSpot);
  const { sight, offline } = useSight(spot.person);
  useEffect(() => addEventListener("hashchange", () => setSpot(readSpot())), []);

  const go = (next: Spot): void => {
    const { person, place } = { ...spot, ...next };
    location.hash = String(new URLSearchParams({ ...(person && { person }), ...(place && { place }) }));
  };
  return (
    <>
      {offline && (
        <p class="offline" role="alert">
          {OFFLINE}
        </p>
      )}
      {sight &&
        (spot.place ? <ChatView sight={sight} place={spot.place} go={go} /> : <Welcome sight={sight} go={go} />)}
    </>
  );
}
