import { supportGiven } from "../../games/territory/diplomacy/breaches.ts";
import type { Betrayal, Breach } from "../../games/territory/diplomacy/diplomacy.ts";
import type { Board } from "../../games/territory/map/board.ts";
import type { Colour } from "../../games/territory/rules.ts";
import type { TurnEvent } from "../../games/territory/turn/events.ts";
import type { SeatView } from "../../games/territory/views/view.ts";
import { place, side } from "./words.ts";

// Each kind of betrayal, in the words for each reader. Where `how` is absent, a peace was broken.

type Deed = Omit<Betrayal, "turn">;

/** Whose attack a traitor supported, if that is how they broke a peace. */
export const attackerBackedIn = (events: readonly TurnEvent[], { by, region }: Deed): Colour | undefined =>
  events
    .flatMap((event) => (event.type === "battle" && event.region === region ? event.sides.slice(1) : []))
    .find(({ owner, backers }) => owner !== by && backers?.some(({ colour }) => colour === by))?.owner ?? undefined;

/** For the two whom it concerns. `doer` is whoever gave the reader's orders. */
export function betrayalReport({ seat, board, events }: SeatView, deed: Deed, doer: string): string {
  const [by, victim, where] = [side(deed.by), side(deed.victim), `**${place(board, deed.region)}**`];
  if (deed.by === seat) {
    const done = {
      peace: `broke your peace with ${victim} at ${where}`,
      trespass: `broke your pact with ${victim} to keep out of ${where}`,
      "stayed-home": `broke your promise to support ${victim} at ${where}`,
      lure: `did not attack ${where}, though ${victim} sent the support that you asked for`,
    }[deed.how ?? "peace"];
    return `🗡️ ${doer} ${done}. They may denounce you.`;
  }
  const done = {
    peace: `broke your peace by ${attackerBackedIn(events, deed) ? "supporting an attack on" : "attacking"} ${where}`,
    trespass: `sent troops into ${where}, which you had both agreed to keep out of`,
    "stayed-home": `broke its promise to support you at ${where}`,
    lure: `asked for your support at ${where}, got it, and did not attack`,
  }[deed.how ?? "peace"];
  return `🗡️ **Betrayed!** ${by} ${done}. ${deed.how ? "Your pacts with them are" : "The peace is"} over.`;
}

/** What a victim has chosen to tell everyone. */
export const grievance = (how: Breach | undefined): string =>
  ({
    peace: "broke your peace",
    trespass: "broke your pact to keep out of a region",
    "stayed-home": "broke its promise to support you",
    lure: "asked for your support, and did not attack",
  })[how ?? "peace"];

/** What a traitor is denounced for. Deep fog keeps the place back, and so does a line about several. */
export function charge(how: Breach | undefined, name?: string): string {
  const at = name ? ` at **${name}**` : "";
  return {
    peace: `breaking a peace${at}`,
    trespass: `breaking a pact to keep out of ${name ? `**${name}**` : "a region"}`,
    "stayed-home": `breaking a promise of support${at}`,
    lure: `asking for support in an attack${name ? ` on **${name}**` : ""} that it did not make`,
  }[how ?? "peace"];
}

/** What follows the traitor's name where nothing is hidden. `events` are all of that turn's. */
export function breachText(board: Board, events: readonly TurnEvent[], deed: Deed, how: Breach): string {
  const [victim, where] = [side(deed.victim), `**${place(board, deed.region)}**`];
  const given = supportGiven({ events }, deed.by, deed.victim, deed.region);
  return {
    trespass: `broke its pact with ${victim} to keep out of ${where}`,
    "stayed-home": `promised ${victim} support at ${where}, and gave ${given > 0 ? `only ${given}` : "none"}`,
    lure: `got ${victim}'s support for an attack on ${where}, and did not make it`,
  }[how];
}
