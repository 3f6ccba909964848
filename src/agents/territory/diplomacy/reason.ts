import { pick } from "../../../games/random.ts";
import { peaceWith } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { Order } from "../../../games/territory/orders/order.ts";
import { at, sideOf } from "../../../games/territory/position.ts";
import { RESOURCES } from "../../../games/territory/rules.ts";
import { areAllied } from "../../../games/territory/teams.ts";
import type { Attack } from "../../../games/territory/views/attacks.ts";
import { previewOf } from "../../../games/territory/views/preview.ts";
import { regionsWith } from "../race.ts";
import type { Court } from "./counsel.ts";
import type { Policy } from "./stance.ts";
import type { TemperName } from "./temper.ts";
import { nameOf } from "./words/phrases.ts";

const troopsText = (count: number): string => `${count} ${count === 1 ? "troop" : "troops"}`;

const AND = new Intl.ListFormat("en-GB");

const USES = {
  gold: ["its gold pays for building", "it brings in gold every turn"],
  iron: ["its iron makes new troops", "more mines mean more soldiers", "I need its iron to grow my army"],
  food: ["its fields feed an army", "more farmland lets me keep more troops", "my soldiers have to eat"],
};

const DEVELOPED = [
  "it is built up, so it is worth an extra point",
  "a developed region scores an extra point",
  "the building is done there, and I want the point for it",
  "taking a developed region costs them as much as it earns me",
  "it comes ready built, which saves me the gold",
];

const EXCUSES: Record<TemperName, string> = {
  knight: "It shames me",
  fox: "A promise is for keeping the other side still",
  warlord: "I never liked that treaty",
  merchant: "The gain is worth more than my good name",
};

const WITHIN_REACH = 4;

function prize({ view, random }: Court, region: number): string {
  const { terrain, output } = at(view.board, region);
  const short = view.rules.domination - regionsWith(view, view.seat);
  const victim = view.standings.find(({ colour }) => colour === view.regions[region]?.owner);
  if (short <= WITHIN_REACH)
    return `${short === 1 ? "one more region wins" : `${short} more regions win`} ${view.rules.teams ? "us" : "me"} the match`;
  if (victim?.regions === 1) return "it is the last region that they have";
  if (terrain === "fortress")
    return pick(random, ["a fortress is worth double points", "a fortress scores twice and is hard to take back"]);
  if (view.regions[region]?.developed) return at(DEVELOPED, (view.turn + sideOf(view.seat)) % DEVELOPED.length);
  if (view.turn > view.rules.lastTurn - 3) return "time is running out, and every region is a point";
  return pick(random, USES[RESOURCES.reduce((best, resource) => (output[resource] >= output[best] ? resource : best))]);
}

function ofAttack(court: Court, { stance, motive }: Policy, { region, troops, odds }: Attack): string {
  const { view, random, leader } = court;
  const { name } = at(view.board, region);
  const owner = view.regions[region]?.owner;
  const force = troopsText(troops);
  if (!owner) return `${pick(random, ["Sending", "Marching"])} ${force} to unclaimed ${name}: ${prize(court, region)}`;
  const foe = nameOf(owner);
  if (peaceWith(view, owner)) {
    const treachery = `Breaking my peace with ${foe} to throw ${force} at ${name}`;
    if (owner === leader?.colour) return `${treachery}: ${foe} is winning, and no promise is worth losing for`;
    const opening = odds[0] > 0.5 ? `, and ${foe} has left it weak` : "";
    return `${treachery}: ${prize(court, region)}${opening}. ${EXCUSES[court.memory.temper]}`;
  }
  const verb = odds[1] < 0.5 ? "Gambling" : pick(random, ["Throwing", "Sending"]);
  const deed = `${verb} ${force} ${verb === "Gambling" ? "on" : "against"} ${foe}'s ${name}`;
  if (owner !== stance.target || !motive) return `${deed}: ${prize(court, region)}`;
  switch (motive.is) {
    case "pact":
      return `${deed}, as I agreed with ${nameOf(motive.with)}`;
    case "leader":
      return `${deed}: ${foe}${view.rules.teams ? "'s team" : ""} leads with ${regionsWith(view, owner)} regions and must be stopped`;
    case "warning":
      return `${deed}: I was warned of ${foe}, and I believe it`;
    case "betrayal":
      return `${deed}${pick(random, [", to repay a broken promise", `: ${foe} betrayed me, and must pay`])}`;
    case "tribute":
      return `${deed}: I asked for gold, and none came`;
  }
}

/** Where its garrisons grow the most, and against whom. */
function ofDefence({ view, random }: Court, gains: readonly number[], { stance }: Policy): string | undefined {
  const most = Math.max(...gains);
  if (most <= 0) return undefined;
  const { name, neighbours } = at(view.board, gains.indexOf(most));
  const near = neighbours.flatMap((id) => {
    const { owner } = view.regions[id] ?? {};
    return areAllied(view.rules, view.seat, owner) ? [] : { owner, place: at(view.board, id).name };
  });
  const enemy = near.find(({ owner }) => owner && !stance.spare.includes(owner));
  const added = `${pick(random, ["Adding", "Bringing"])} ${troopsText(most)} to ${name}`;
  if (enemy?.owner) return `${added}, which faces ${nameOf(enemy.owner)}'s army in ${enemy.place}`;
  const free = near.find(({ owner }) => !owner);
  if (free) return `${added}, next door to unclaimed ${free.place}`;
  const friend = near[0]?.owner;
  return friend
    ? `${added}, ${pick(random, ["in case", "as insurance if"])} ${nameOf(friend)} turns on me`
    : `${added}, as a reserve`;
}

/** A line on the turn's main deed, read off the orders themselves. */
export function reasonFor(court: Court, policy: Policy, orders: readonly Order[]): string {
  const { view } = court;
  const { attacks, columns, garrisons } = previewOf(view, orders);
  const weight = ({ region, troops }: Attack): number => {
    const owner = view.regions[region]?.owner;
    return troops + (owner && peaceWith(view, owner) ? 1000 : 0);
  };
  const aid = orders.find((order) => order.type === "support");
  if (aid)
    return `Sending ${troopsText(Number(aid.troops))} to stand by ${nameOf(aid.ally)} at ${at(view.board, aid.to).name}.`;
  const [main, ...others] = attacks.toSorted((a, b) => weight(b) - weight(a));
  if (main) {
    const also = AND.format(others.map(({ region }) => at(view.board, region).name));
    return `${ofAttack(court, policy, main)}.${also && ` Also attacking ${also}.`}`;
  }
  const lent = columns.find(({ to }) => view.regions[to]?.owner !== view.seat);
  const host = lent && view.regions[lent.to]?.owner;
  if (host)
    return `Handing ${troopsText(lent.troops)} to my teammate ${nameOf(host)} in ${at(view.board, lent.to).name}.`;
  const gains = view.regions.map(({ owner, troops }, region) => {
    if (owner !== view.seat || typeof troops !== "number") return 0;
    const arriving = columns.reduce((sum, column) => sum + (column.to === region ? column.troops : 0), 0);
    return (garrisons[region] ?? 0) + arriving - troops;
  });
  const built = orders.flatMap((order) => (order.type === "develop" ? at(view.board, order.region).name : []));
  if (built.length > 0) return `Building up ${AND.format(built)}: that earns points without a fight.`;
  return `${ofDefence(court, gains, policy) ?? `Holding ${court.home} and waiting: no attack looks worth its cost`}.`;
}
