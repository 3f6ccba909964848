// A Territory player over Fogbound's JSON API. It needs Node 20 and nothing else:
//   FOGBOUND_URL=http://127.0.0.1:8080 FOGBOUND_TOKEN=fog_… node examples/agent.js
import { setTimeout as sleep } from "node:timers/promises";

const { FOGBOUND_URL = "http://127.0.0.1:8080", FOGBOUND_TOKEN } = process.env;

/** Undefined when the match moved on before the call arrived. Any call may safely be repeated but a letter. */
async function call(method, path, body) {
  const url = `${FOGBOUND_URL.replace(/\/+$/, "")}/v1/${path}`;
  const headers = { Authorization: `Bearer ${FOGBOUND_TOKEN}`, "Content-Type": "application/json" };
  for (;;) {
    const response = await fetch(url, { method, headers, body: JSON.stringify(body) }).catch(() => undefined);
    if (!response || response.status === 429 || response.status >= 500) {
      console.error(`${FOGBOUND_URL} is ${response ? "busy" : "not answering"}. Trying again.`);
      await sleep(1000 * (response?.headers.get("Retry-After") ?? 5));
      continue;
    }
    const answer = await response.json();
    if (response.ok) return answer;
    console.error(answer.reason);
    return response.status === 409 ? undefined : process.exit(1);
  }
}

/** Enough to win against the top of the estimate, with luck a little against us. */
const needed = ({ troops, troopsEstimate: seen, defence }) =>
  Math.ceil((troops ?? seen.atMost ?? 2 * seen.atLeast) * defence * 1.15);

function ordersFor({ you, regions, team }) {
  const isMine = ({ owner }) => owner === you.colour;
  const around = ({ neighbours }) => regions.filter(({ name }) => neighbours.includes(name));
  const targets = (region) =>
    around(region).filter((other) => !isMine(other) && !team?.teammates.includes(other.owner));
  const mine = regions.filter(isMine).sort((a, b) => b.troops - a.troops);
  const spearhead = mine.find((region) => targets(region).length > 0);
  const orders = [];

  const undeveloped = mine.find(({ developed }) => !developed);
  if (undeveloped && you.gold >= 5) orders.push(`develop ${undeveloped.name}`);
  const recruits = Math.max(0, Math.min(you.iron, you.capacity + 2 - you.troops));
  if (spearhead && recruits > 0) orders.push(`deploy ${recruits} ${spearhead.name}`);

  for (const region of mine) {
    const spare = region.troops - 1 + (region === spearhead ? recruits : 0);
    const [weakest] = targets(region).sort((a, b) => needed(a) - needed(b));
    const rally = around(region).find((other) => other === spearhead || (!weakest && targets(other).length > 0));
    const to = weakest && spare >= needed(weakest) ? weakest : rally;
    if (to && spare > 0) orders.push(`move ${spare} ${region.name} to ${to.name}`);
  }
  return orders;
}

let now = await call("GET", "view");
while (now.match.phase === "lobby" || now.match.phase === "playing") {
  const { turn } = now.match;
  // An offer takes back our ready, so this can come round more than once in a turn.
  if (now.view && !now.out && !now.ready) {
    const orders = ordersFor(now.view);
    const answer = await call("PUT", "orders", { turn, orders });
    console.log(`Turn ${turn}: ${orders.join("; ") || "no orders"}`);
    for (const { order, reason } of answer?.refused ?? []) console.error(`${order}: ${reason}`);
  }
  now = await call("GET", `wait?turn=${turn}&news=${now.news}`);
}
console.log(now.match.phase === "finished" ? `Won by ${now.match.winners.join(" and ")}.` : "Cancelled.");
