import { between, streamFor } from "../src/games/random.ts";
import type { GuildChannel, Person, StandIn } from "../src/playground/stand-in/stand-in.ts";
import type { Deed, Span } from "./evidence.ts";
import { controlsOf, insist, playConquest, playTerritory } from "./player.ts";

/** What all the tables share. */
export interface Room {
  seed: string;
  discord: StandIn;
  tables: Table[];
  deeds: Deed[];
  /** The longest that a person thinks about a turn. */
  ponderMs: number;
  /** Of a match of The Conquest. */
  stages: number;
  /** The faults are over: no match is begun, and those of Territory are drawn by vote. */
  closing: boolean;
  /** Nothing moves any more, and the players have gone home. */
  abandoned: boolean;
}

/** One match, with a channel and people of its own, so that each DM is one lane. */
export interface Table {
  room: Room;
  number: number;
  game: "territory" | "conquest";
  press: "live" | "turn";
  channel: GuildChannel;
  /** In the order of their seats. */
  people: Person[];
  /** The bot has said that its lobby is open. */
  opened: boolean;
  /** One on the map of Territory, once a player has looked it up. */
  region?: string;
  /** Orders and letters so far, each of which carries its number. */
  marks: number;
  /** Each attempt to say ready or to vote, from when it was made until it was answered, if it ever was. */
  finishings: (Span & { personId: string })[];
  isOver(): boolean;
}

export const hasFinale = ({ room, channel }: Table): boolean =>
  room.discord
    .messages(channel)
    .slice(-3)
    .some((message) => controlsOf(message).some(({ control }) => control === "rematch"));

/** Opens a lobby and plays it to its finale, by commands and buttons, knowing only what the messages say. */
export async function playMatch(room: Room, game: Table["game"]): Promise<void> {
  const { discord, seed, stages } = room;
  const number = room.tables.length;
  const random = streamFor(seed, `table/${number}`);
  const channel = discord.addChannel(`table-${number}`);
  const people = Array.from({ length: between(random, 2, 3) }, (_, seat) => discord.addPerson(`P${number}-${seat}`));
  const press = number % 4 === 2 ? "turn" : "live";
  const isOver = (): boolean => room.abandoned || hasFinale(table);
  const table: Table = { room, number, game, press, channel, people, opened: false, marks: 0, finishings: [], isOver };
  room.tables.push(table);

  const terms = { game, turn: "10s", caretaker: 10 };
  const own = game === "territory" ? { press, bots: "scripted" } : { team: 3, cells: 2, points: 20, stages };
  const [host, ...guests] = people as [Person, ...Person[]];
  table.opened = Boolean(await insist(table, () => host.command(channel, "match new", { ...terms, ...own })));
  for (const guest of guests) await insist(table, () => guest.command(channel, "match join"));
  await insist(table, () => host.command(channel, "match start"));
  const play = game === "territory" ? playTerritory : playConquest;
  await Promise.all(people.map((person, seat) => play(table, person, streamFor(seed, `player/${number}/${seat}`))));
}
