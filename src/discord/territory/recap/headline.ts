import type { TurnEvent } from "../../../games/territory/turn/events.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import { counted, listed } from "../../text/phrases.ts";
import type { Vary } from "../../text/variety.ts";
import { type Camp, campDoes, campName, campsIn } from "../camps.ts";
import { eventsOf, place, side } from "../words.ts";
import { bannersIn } from "./front.ts";
import { gainOf, isNearDomination } from "./standings.ts";

type Story = (view: PublicView, vary: Vary) => string | undefined;
type Contest = Extract<TurnEvent, { type: "contested" }>;

const GREAT_ARMY = 8;

const isFortress = ({ board }: PublicView, { region }: Contest): boolean => board[region]?.terrain === "fortress";

const captures = (view: PublicView): Contest[] => eventsOf(view, "contested").filter(({ from, to }) => from !== to);

const verbsOf =
  ({ rules }: PublicView, { colour }: Camp) =>
  (alone: string, together: string): string =>
    campDoes(rules, colour, alone, together);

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
  if (first.how === "stayed-home")
    return vary(`${by} lets ${victim} down at ${where}`, `${by} breaks its promise to ${victim} at ${where}`);
  if (first.how === "lure") return `${by} lures ${victim} to ${where} for nothing`;
  if (first.how === "trespass") return `${by} breaks its word to ${victim}, and enters ${where}`;
  return vary(
    `${by} betrays ${victim} at ${where}`,
    `Treachery at ${where}! ${by} turns on ${victim}`,
    `${by} stabs ${victim} in the back`,
  );
};

const brink: Story = (view, vary) => {
  const { rules } = view;
  const [near] = campsIn(view).sort((a, b) => b.regions - a.regions);
  if (!near || !isNearDomination(rules, near.regions) || near.gain === 0) return undefined;
  const does = verbsOf(view, near);
  if (near.gain < 0)
    return vary(`${does("is", "are")} pushed back`, `${does("falters", "falter")} in sight of victory`);
  return vary(
    `${does("is", "are")} ${counted(rules.domination - near.regions, "region")} from victory`,
    `${does("closes", "close")} in on victory`,
    `Can anyone stop ${campName(rules, near.colour)}?`,
  );
};

const newPower: Story = (view, vary) => {
  const camps = campsIn(view);
  const largest = (size: (camp: Camp) => number): Camp | undefined => {
    const [first, second] = camps.toSorted((a, b) => size(b) - size(a));
    return first && second && size(first) > size(second) ? first : undefined;
  };
  const now = largest(({ regions }) => regions);
  const before = largest(({ regions, gain }) => regions - gain);
  if (!now || now === before || now.gain <= 0) return undefined;
  const does = verbsOf(view, now);
  const power = `the ${camps.length === 2 ? "larger" : "largest"} power`;
  if (before) return `${does("overtakes", "overtake")} ${campName(view.rules, before.colour)} as ${power}`;
  return vary(
    `${does("is", "are")} now ${power}`,
    `${does("outgrows its", "outgrow their")} rival${view.rules.players === 2 ? "" : "s"}`,
  );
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
  // In a campaign, walls are something that a fortress may lack.
  const what = view.rules.set === "campaign" ? "the fortress of" : "the walls of";
  return vary(`The fortress of ${where} falls to ${who}`, `${who} storms ${what} ${where}`);
};

const alliance: Story = (view, vary) => {
  const banner = bannersIn(view).find(({ hasWon }) => hasWon);
  if (!banner) return undefined;
  const [who, ally, where] = [side(banner.colour), side(banner.ally), place(view.board, banner.region)];
  const deed = captures(view).some(({ region }) => region === banner.region) ? "take" : "hold";
  return vary(`${who} helps ${ally} ${deed} ${where}`, `${who} stands by ${ally} at ${where}`);
};

/** An exhibition's audience saw the betrayal a turn ago. */
const scandal: Story = (view, vary) => {
  const [charge] = eventsOf(view, "denounced");
  if (!charge || view.open) return undefined;
  return vary(`${side(charge.traitor)} is named a traitor`, `${side(charge.by)} cries treachery`);
};

const swing: Story = (view, vary) => {
  const [top] = campsIn(view).sort((a, b) => Math.abs(b.gain) - Math.abs(a.gain));
  if (!top || Math.abs(top.gain) < 2) return undefined;
  const does = verbsOf(view, top);
  const [who, count] = [campName(view.rules, top.colour), counted(Math.abs(top.gain), "region")];
  return top.gain > 0
    ? vary(
        `${does("gains", "gain")} ${count} at a stroke`,
        `A triumphant day for ${who}`,
        `${does("is", "are")} on the march`,
      )
    : vary(`${does("loses", "lose")} ${count} in one turn`, `The front collapses for ${who}`);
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
  const [riser, another] = campsIn(view).filter(({ gain }) => gain > 0);
  if (riser && !another) {
    const does = verbsOf(view, riser);
    return vary(`${does("gains", "gain")} ground`, `${does("advances", "advance")} unseen`);
  }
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
  alliance,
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
