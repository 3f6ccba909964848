import { setTimeout as sleep } from "node:timers/promises";
import { partsOf } from "../../src/playground/stand-in/rules/components.ts";

export const buttonsOf = (message) => partsOf(message.components).filter(({ type }) => type === 2);

/** The playground's people, using its HTTP API as the page does. */
export async function visit(url) {
  const get = async (path) => (await fetch(url + path)).json();
  const post = async (path, body) => {
    const headers = { "Content-Type": "application/json", Origin: url };
    return (await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
  };
  const setup = await get("/api/setup");
  const people = setup.people.map((person) => {
    const messages = (channel = setup.channels[0].id) => get(`/api/messages?person=${person.id}&channel=${channel}`);
    return {
      ...person,
      messages,
      start: (scene) => post("/api/start", { person: person.id, scene }),
      act: (channelId, type, more) => post("/api/act", { person: person.id, channelId, type, ...more }),
      async dmWith(check) {
        for (;;) {
          const found = (await messages()).dm.find(check);
          if (found) return found;
          await sleep(25);
        }
      },
    };
  });
  return { get, setup, people };
}
