// A starter for both of Fogbound's games. It needs Node 20 and nothing else, and plays in the arena or in Discord:
//   npx fogbound arena --program mine="node agent.js" --agents mine,scripted,scripted,scripted --games 200
//   FOGBOUND_URL=http://127.0.0.1:8080 FOGBOUND_TOKEN=fog_… node agent.js

/** Takes what it can afford, best bargain first, and walks the rest of its army to the front. */
function territory({ you, regions, rules, team }) {
  const around = ({ neighbours }) => regions.filter(({ name }) => neighbours.includes(name));
  const isMine = ({ owner }) => owner === you.colour;
  const isForeign = (region) => !isMine(region) && !team?.teammates.includes(region.owner);
  const isRivals = (region) => isForeign(region) && region.owner !== "neutral";
  const bases = (region) => around(region).filter(isMine);
  const seen = (region) => region.troops ?? 1.2 * region.troopsEstimate.atLeast;
  const needed = (region) => Math.floor(seen(region) * region.defence * (isRivals(region) ? 1 : 1.3)) + 1;
  const worth = ({ output }) => 2 + 3 * output.iron + output.gold + output.food;
  const danger = (region) => Math.max(0, ...around(region).filter(isRivals).map(seen)) / region.defence;
  const best = (list, score) => list.toSorted((a, b) => score(b) - score(a));

  const mine = regions.filter(isMine);
  const free = new Map(mine.map((region) => [region, region.troops - 1]));
  const counts = new Map();
  const mayRush = rules.set !== "campaign"; // A campaign's recruits cannot march at once.
  let [iron, room] = [you.iron, you.capacity + 3 - you.troops];
  const add = (order, troops) => troops > 0 && counts.set(order, (counts.get(order) ?? 0) + troops);
  function move(from, to, most = Infinity) {
    const troops = Math.min(most, free.get(from));
    free.set(from, free.get(from) - troops);
    add(`move # ${from.name} to ${to.name}`, troops);
    return troops;
  }
  function deploy(region, troops, to) {
    if (troops <= 0) return;
    [iron, room] = [iron - troops, room - troops];
    add(`deploy # ${region.name}`, troops);
    if (to) add(`move # ${region.name} to ${to.name}`, troops);
  }

  const border = regions.filter((region) => isForeign(region) && bases(region).length > 0);
  const targets = best(border, (region) => worth(region) / (needed(region) + 4));
  const attacked = [];
  for (const target of targets) {
    let short = needed(target);
    if (bases(target).reduce((sum, base) => sum + free.get(base), mayRush ? iron : 0) < short) continue;
    for (const base of bases(target)) short -= move(base, target, short);
    deploy(bases(target)[0], short, target);
    attacked.push(target);
  }
  for (const target of attacked) for (const base of bases(target)) move(base, target);
  if (mayRush && attacked[0]) deploy(bases(attacked[0])[0], Math.min(iron, room), attacked[0]);

  const next = targets.find((target) => !attacked.includes(target)) ?? targets[0];
  const reached = new Set(next && bases(next));
  for (const ahead of reached) {
    for (const region of bases(ahead)) if (!reached.has(region)) move(region, ahead);
    for (const region of bases(ahead)) reached.add(region);
  }
  const [exposed] = best(mine.filter(danger), (region) => danger(region) - free.get(region));
  deploy(exposed ?? [...reached, ...mine][0], Math.min(iron, room));

  const undeveloped = mine.filter(({ developed }) => !developed);
  const works = best(undeveloped, worth).slice(0, Math.floor(you.gold / 5));
  return [...works.map(({ name }) => `develop ${name}`), ...[...counts].map(([order, n]) => order.replace("#", n))];
}

/** Holds only if the rules that fit its notebook are more often against it than for it. */
function conquest({ here, notebook }) {
  const rules = [(a, b) => a < b, (a, b) => a > b, (a, b) => a % 2 < b % 2, (a, b) => a % 2 > b % 2];
  const side = (rule, { friends, enemies }) => rule(friends, enemies) - rule(enemies, friends);
  const scored = notebook.filter(({ colour, points }) => colour === here.colour && points !== 0);
  const possible = rules.filter((rule) => scored.every((fight) => side(rule, fight) * fight.points > 0));
  return [possible.reduce((sum, rule) => sum + side(rule, here), 0) < 0 ? "hold" : "attack"];
}

const ordersFor = ({ match, view }) => (match.game === "territory" ? territory(view) : conquest(view));

// Below are the two ways in. Neither needs changing.
const { FOGBOUND_URL = "http://127.0.0.1:8080", FOGBOUND_TOKEN } = process.env;

async function playInArena() {
  for await (const line of (await import("node:readline")).createInterface(process.stdin)) {
    const message = JSON.parse(line);
    if (message.type === "turn") console.log(JSON.stringify({ orders: ordersFor(message) }));
  }
}

/** Undefined when the match moved on before the call arrived. Any call may safely be repeated but a letter. */
async function call(method, path, body) {
  const url = `${FOGBOUND_URL.replace(/\/+$/, "")}/v1/${path}`;
  const headers = { Authorization: `Bearer ${FOGBOUND_TOKEN}`, "Content-Type": "application/json" };
  for (;;) {
    const response = await fetch(url, { method, headers, body: JSON.stringify(body) }).catch(() => undefined);
    if (!response || response.status === 429 || response.status >= 500) {
      console.error(`${FOGBOUND_URL} is ${response ? "busy" : "not answering"}. Trying again.`);
      await new Promise((resolve) => setTimeout(resolve, 1000 * (response?.headers.get("Retry-After") ?? 5)));
      continue;
    }
    const answer = await response.json();
    if (response.ok) return answer;
    console.error(answer.reason);
    return response.status === 409 ? undefined : process.exit(1);
  }
}

async function playOverHttp() {
  let now = await call("GET", "view");
  while (now.match.phase === "lobby" || now.match.phase === "playing") {
    const { turn } = now.match;
    // An offer takes back our ready, so this can come round more than once in a turn.
    if (now.view && !now.out && !now.ready) {
      const orders = ordersFor(now);
      const answer = await call("PUT", "orders", { turn, orders });
      console.log(`Turn ${turn}: ${orders.join("; ") || "no orders"}`);
      for (const { order, reason } of answer?.refused ?? []) console.error(`${order}: ${reason}`);
    }
    now = await call("GET", `wait?turn=${turn}&news=${now.news}`);
  }
  console.log(now.match.phase === "finished" ? `Won by ${now.match.winners.join(" and ")}.` : "Cancelled.");
}

if (FOGBOUND_TOKEN) playOverHttp();
else if (process.stdin.isTTY) console.error("Give this to fogbound arena --program, or set FOGBOUND_TOKEN.");
else playInArena();
