import { expect } from "vitest";
import { setScene } from "../commands/scene.ts";
import { labelsOf, textOf } from "../support/club.ts";

let servers = 0;
/** A channel of a server in which nothing has happened. */
export const newHall = (club) => club.discord.addChannel("hall", { guild: `Server ${++servers}` });

export const crowd = (club, count, name = "P") =>
  club.people(...Array.from({ length: count }, (_, at) => `${name}${at + 1}`));

export const threadsOf = (club, hall) => club.discord.channels().filter(({ thread }) => thread?.parentId === hall.id);

export const matchesIn = (club, hall) => Promise.all(threadsOf(club, hall).map((thread) => club.record(thread)));

export const peopleAt = (match) => match.seats.flatMap(({ person }) => person?.name ?? []);

export const dmsOf = (club, person) => club.posts(person.dm).map(textOf).join("\n");

/** The latest message in a thread of the hall that mentions them. */
export const callOf = (club, hall, person) =>
  threadsOf(club, hall)
    .flatMap((thread) => club.posts(thread))
    .filter(({ mentions }) => mentions.some(({ id }) => id === person.id))
    .sort((a, b) => Number(BigInt(a.id) - BigInt(b.id)))
    .findLast((message) => labelsOf(message).includes("Confirm"));

export const cardsOf = (club, hall) => club.posts(hall).filter(({ embeds }) => embeds[0]?.title);

export function cardOf(club, hall) {
  expect(cardsOf(club, hall)).toHaveLength(1);
  return cardsOf(club, hall)[0];
}

export async function leagueIn(club, hall) {
  return (await club.bot.store.community.leaguesIn(hall.guildId)).at(-1);
}

/** The matches of the league's latest round that are still being played. */
export async function running(club, hall) {
  const { rounds } = await leagueIn(club, hall);
  const open = rounds.at(-1).tables.filter(({ threadId, result }) => threadId && !result);
  return Promise.all(open.map(({ threadId }) => club.record({ id: threadId })));
}

/** Plays its last turn, with so much gold in hand that people finish by `merit`, and ahead of the other seats. */
export async function finish(club, { channelId }, everyone, merit = (name) => -Number(name.replace(/\D/g, ""))) {
  const thread = { id: channelId };
  await setScene(club, thread, ({ state, seats }) => {
    state.position.turn = state.rules.lastTurn;
    state.position.halfGold = seats.map(({ person }, at) => (person ? 1e6 + 1000 * merit(person.name) : 1000 * at));
  });
  const { seats } = await club.record(thread);
  const seated = everyone.filter(({ id }) => seats.some(({ person }) => person?.id === id));
  for (const person of seated) await person.command(thread, "ready");
}

/** A league that these have signed up for, and the first of them organises. It is started unless it has a time to. */
export async function newLeague(club, hall, [organiser, ...entrants], options = {}) {
  await organiser.command(hall, "league new", { name: "Cup", bots: "scripted", ...options });
  for (const person of entrants) await person.command(hall, "league join");
  if (!options.starts) await organiser.command(hall, "league start");
  await club.quiet();
}

export async function finishRound(club, hall, people) {
  for (const match of await running(club, hall)) await finish(club, match, people);
  await club.quiet();
}

/** The card's rows, without their ranks and markup. */
export const standingsIn = (club, hall) =>
  textOf(cardsOf(club, hall).at(-1))
    .match(/^\d+\\\. .*/gm)
    .map((line) => line.replace(/^\S+ |\*/g, ""));
