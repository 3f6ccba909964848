import type { Colour } from "../../../games/territory/rules.ts";
import type { TurnEvent } from "../../../games/territory/turn/events.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import { counted, listed } from "../../text/phrases.ts";
import type { Vary } from "../../text/variety.ts";
import { DOMINATION_REGIONS } from "../rules.ts";
import { eventsOf, place, side } from "../words.ts";
import { gainOf, NEAR_DOMINATION } from "./standings.ts";

type Story = (view: PublicView, vary: Vary) => string | undefined;
type Contest = Extract<TurnEvent, { type: "contested" }>;

const GREAT_ARMY = 8;

const isFortress = ({ board }: PublicView, { region }: Contest): boolean => board[region]?.terrain === "fortress";

const captures = (view: PublicView): Contest[] => eventsOf(view, "contested").filter(({ from, to }) => from !== to);

const fall: Story = (view, vary) => {
  const [first, ...others] = eventsOf(view, "eliminated").map(({ colour }) => side(colour));
  if (!first) return undefined;
  if (others.length > 0) return `${listed([first, ...others])} are wiped out`;
  return vary(`${first} is wiped off the map`, `The end of ${first}`, `${first}'s last banner falls`);
};

const betrayal: Story = (view, vary) => {
  const all = eventsOf(view, "betrayed");
  const [first] = all;
  if (!first) return undefined;
  const [by, victim, where] = [side(first.by), side(first.victim), place(view.board, first.region)];
  if (all.some((back) => back.by === first.victim && back.victim === first.by)) {
    return `${by} and ${victim} betray each other`;
  }
  return vary(
    `${by} betrays ${victim} at ${where}`,
    `Treachery at ${where}! ${by} turns on ${victim}`,
    `${by} stabs ${victim} in the back`,
  );
};

const brink: Story = (view, vary) => {
  const near = view.standings.find(({ regions }) => regions >= NEAR_DOMINATION);
  if (!near || gainOf(view, near.colour) === 0) return undefined;
  const who = side(near.colour);
  if (gainOf(view, near.colour) < 0) return vary(`${who} is pushed back`, `${who}'s march on victory falters`);
  const short = counted(DOMINATION_REGIONS - near.regions, "region");
  return vary(`${who} is ${short} from victory`, `${who} closes in on victory`, `Can anyone stop ${who}?`);
};

const newPower: Story = (view, vary) => {
  const largest = (size: (colour: Colour, regions: number) => number): Colour | undefined => {
    const [first, second] = view.standings
      .map(({ colour, regions }) => ({ colour, size: size(colour, regions) }))
      .sort((a, b) => b.size - a.size);
    return first && second && first.size > second.size ? first.colour : undefined;
  };
  const now = largest((_, regions) => regions);
  const before = largest((colour, regions) => regions - gainOf(view, colour));
  if (!now || now === before || gainOf(view, now) <= 0) return undefined;
  if (before) return `${side(now)} overtakes ${side(before)} as the largest power`;
  return vary(`${side(now)} is now the largest power`, `${side(now)} outgrows its rivals`);
};

const lastDitch: Story = (view, vary) => {
  const cornered = view.standings.find(({ colour, regions }) => regions === 1 && gainOf(view, colour) < 0);
  if (!cornered) return undefined;
  const who = side(cornered.colour);
  return vary(`${who} is down to its last region`, `${who} hangs by a thread`, `${who} is cornered`);
};

/** Only an open view has a battle's numbers. */
const clash: Story = (view, vary) => {
  const [great] = eventsOf(view, "battle")
    .map(({ region, sides }) => ({ region, armies: sides.map(({ troops }) => troops).sort((a, b) => b - a) }))
    .filter(({ armies }) => (armies[1] ?? 0) >= GREAT_ARMY);
  if (!great) return undefined;
  const [troops, where] = [great.armies.reduce((sum, army) => sum + army), place(view.board, great.region)];
  return vary(`${troops} troops collide at ${where}`, `The great battle of ${where}`);
};

const fortress: Story = (view, vary) => {
  const taken = captures(view).find((capture) => isFortress(view, capture));
  if (!taken) return undefined;
  const [who, where] = [side(taken.to), place(view.board, taken.region)];
  return vary(`The fortress of ${where} falls to ${who}`, `${who} storms the walls of ${where}`);
};

/** An exhibition's audience saw the betrayal a turn ago. */
const scandal: Story = (view, vary) => {
  const [charge] = eventsOf(view, "denounced");
  if (!charge || view.open) return undefined;
  return vary(`${side(charge.traitor)} is named a traitor`, `${side(charge.by)} cries treachery`);
};

const swing: Story = (view, vary) => {
  const [top] = view.standings.toSorted((a, b) => Math.abs(gainOf(view, b.colour)) - Math.abs(gainOf(view, a.colour)));
  const gain = top ? gainOf(view, top.colour) : 0;
  if (!top || Math.abs(gain) < 2) return undefined;
  const [who, count] = [side(top.colour), counted(Math.abs(gain), "region")];
  return gain > 0
    ? vary(`${who} gains ${count} at a stroke`, `A triumphant day for ${who}`, `${who} is on the march`)
    : vary(`${who} loses ${count} in one turn`, `${who}'s front collapses`);
};

const conquest: Story = (view, vary) => {
  const all = captures(view).filter(({ from }) => from !== null);
  const [first] = all;
  if (!first) return undefined;
  const [to, from, where] = [side(first.to), side(first.from), place(view.board, first.region)];
  if (all.length > 2)
    return vary(`${captures(view).length} regions change hands`, "The borders are redrawn", "War on every front");
  if (all.some((back) => back.to === first.from && back.from === first.to)) return `${to} and ${from} trade blows`;
  return vary(`${to} takes ${where} from ${from}`, `${where} falls to ${to}`, `${from} is driven out of ${where}`);
};

const expansion: Story = (view, vary) => {
  const [first, second] = captures(view);
  if (!first) return undefined;
  if (second) return vary("The scramble for free land", "New flags over neutral land", "The neutrals give way");
  const [who, where] = [side(first.to), place(view.board, first.region)];
  return vary(`${who} claims ${where}`, `${who} plants its flag in ${where}`);
};

const stand: Story = (view, vary) => {
  const [held, second] = eventsOf(view, "contested");
  if (!held) return undefined;
  if (second) return vary("Every attack is thrown back", "Much blood, and no ground gained");
  const where = place(view.board, held.region);
  return vary(`${where} holds`, `The attack on ${where} fails`, `${where} stands firm`);
};

const rumour: Story = (view, vary) => {
  if (view.battles === 0) return undefined;
  const [riser, another] = view.standings.filter(({ colour }) => gainOf(view, colour) > 0);
  if (riser && !another) return vary(`${side(riser.colour)} gains ground`, `${side(riser.colour)} advances unseen`);
  return vary("Fighting in the fog", "Distant drums", "Rumours of war");
};

/** The weightiest first. */
const STORIES = [
  fall,
  betrayal,
  brink,
  newPower,
  scandal,
  lastDitch,
  swing,
  clash,
  fortress,
  conquest,
  expansion,
  stand,
  rumour,
];

export function headline(view: PublicView, vary: Vary): string {
  for (const story of STORIES) {
    const told = story(view, vary);
    if (told) return told;
  }
  return vary("All quiet on every front", "An uneasy calm", "The armies watch and wait", "Not a sword is drawn");
}
