import type { Board } from "../../../games/territory/map/board.ts";
import type { Colour } from "../../../games/territory/rules.ts";
import type { PublicView } from "../../../games/territory/views/view.ts";
import type { Arrow } from "../scene.ts";

/** Whose eyes: nobody's with the fog lifted, a seat's, or the channel's. */
export type Viewer = "open" | Colour | "public";

/** Words, among which a side is shown with its emblem and a place stands out. */
export type Phrase = (string | { side: Colour } | { place: string })[];

export interface Happening {
  kind: "taken" | "held" | "betrayal" | "note";
  headline: Phrase;
  details?: Phrase[];
}

export interface Rank {
  colour: Colour;
  regions: number;
  /** The points, as far as the viewer knows them. */
  points?: string;
  holdings: string;
  won: boolean;
}

export interface TeamRank {
  name: string;
  members: Colour[];
  /** Its regions, and its points as far as the viewer knows them. */
  total: string;
}

/** What one viewer knew once a turn had been played. */
export interface Shot {
  view: Omit<PublicView, "board">;
  arrows: Arrow[];
  happenings: Happening[];
  /** Trades, retreats, hunger and the like. */
  asides: Phrase[];
  ranks: Rank[];
  teams: TeamRank[];
}

export interface Plan {
  colour: Colour;
  orders: string[];
  /** Who gave them, if not the seat's own player. */
  by?: string;
  reason?: string;
  fallback?: string;
}

export interface Correspondent {
  colour: Colour;
  /** Their name, only if they gave up the seat before the end. */
  former?: string;
}

export interface OpenedLetter {
  from: Correspondent;
  to: Correspondent[];
  text: string;
  enclosure?: Phrase;
}

export interface Frame {
  title: string;
  /** Of those who played its turn. */
  names: Partial<Record<Colour, string>>;
  verdict?: Phrase;
  plans: Plan[];
  letters: OpenedLetter[];
  /** For each of the story's viewers. */
  shots: Partial<Record<Viewer, Shot>>;
}

/** All that the replay page is given. It holds no rules, so every view in it is the game's own. */
export interface Story {
  name: string;
  fog: PublicView["fog"];
  seed: string;
  seedHash: string;
  board: Board;
  /** In the order of their keys, from 0. */
  viewers: Viewer[];
  frames: Frame[];
}
