import { useEffect, useState } from "preact/hooks";
import type { ActAnswer, ActRequest, Message, Messages, Setup, StartAnswer, StartRequest } from "../protocol.ts";

export const OFFLINE = "The playground is not answering. Is it still running in your terminal?";
const PAUSE_MS = 60;
const RETRY_MS = 1000;

async function get<T>(path: string): Promise<T> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response.json();
}

const post = <T>(path: string, body: object): Promise<T | { error: string }> =>
  fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) })
    .then(async (response) => {
      const answer = await response.json();
      // While it starts, its port refuses in the words of the agents' API.
      return response.ok ? answer : { error: answer.error ?? answer.reason ?? OFFLINE };
    })
    .catch(() => ({ error: OFFLINE }));

export const sendAct = (request: ActRequest): Promise<ActAnswer> => post<ActAnswer>("/api/act", request);
export const sendStart = (request: StartRequest): Promise<StartAnswer> => post<StartAnswer>("/api/start", request);

/** All that one person can see. */
export interface Sight {
  setup: Setup;
  person: Setup["people"][number];
  /** By the id of a channel or of the person's DM. */
  messages: Record<string, Message[]>;
}

async function look(personId: string | undefined): Promise<Sight> {
  const setup = await get<Setup>("/api/setup");
  const person = setup.people.find((it) => it.id === personId) ?? setup.people[0];
  if (!person) throw new Error("The playground has no people.");
  const messages: Sight["messages"] = {};
  await Promise.all(
    setup.channels.map(async ({ id }, index) => {
      const { channel, dm } = await get<Messages>(`/api/messages?person=${person.id}&channel=${id}`);
      messages[id] = channel;
      if (index === 0) messages[person.dmId] = dm;
    }),
  );
  return { setup, person, messages };
}

/** Follows the server. One look is in flight at a time, so answers cannot arrive out of order. */
export function useSight(personId: string | undefined): { sight?: Sight; offline: boolean } {
  const [sight, setSight] = useState<Sight>();
  const [offline, setOffline] = useState(false);
  useEffect(() => {
    let events: EventSource;
    let retry: ReturnType<typeof setTimeout> | undefined;
    let [stale, looking, ended] = [false, false, false];

    function connect(): void {
      events = new EventSource("/api/events");
      events.addEventListener("change", refresh);
      events.addEventListener("error", reconnect);
    }

    /** The browser would give up for good at the 503 of a playground that is starting. */
    function reconnect(): void {
      setOffline(true);
      events.close();
      clearTimeout(retry);
      retry = setTimeout(connect, RETRY_MS);
    }

    async function refresh(): Promise<void> {
      stale = true;
      if (looking) return;
      looking = true;
      while (stale) {
        stale = false;
        const seen = await look(personId).catch(() => undefined);
        if (ended) return;
        if (seen) {
          setSight(seen);
          setOffline(events.readyState !== EventSource.OPEN);
        } else reconnect();
        await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      }
      looking = false;
    }

    connect();
    return () => {
      ended = true;
      clearTimeout(retry);
      events.close();
    };
  }, [personId]);
  return { sight, offline };
}
