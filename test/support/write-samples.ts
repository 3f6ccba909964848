// `npm run samples`: plays a little of everything, and saves what that stores as test/cases/formats/ expects it.
import { chmod, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { backUp } from "../../src/ops/backup.ts";
import { BACKUP_VERSION } from "../../src/ops/backup-file.ts";
import { REPLAY_VERSION } from "../../src/replay/replay.ts";
import { makeReplay } from "../../src/replay/replay-text.ts";
import { FORMAT } from "../../src/store/records.ts";
import { ground } from "../commands/scene.ts";
import { openClub } from "./club.ts";

const FOLDER = "test/cases/formats";

const club = await openClub();
const { service, store } = club.bot;
const people = club.people("Ann", "Ben");
const [ann, ben] = people;

async function saveReplay(channel) {
  const { id, game } = await club.record(channel);
  await writeFile(`${FOLDER}/${game}-${REPLAY_VERSION}.json`, makeReplay((await service.read.replay(id)).value));
}

try {
  const drawn = await club.match(people);
  await club.allReady(drawn, people);
  const { id } = await club.record(drawn);
  for (const person of people) await service.play(id, { type: "vote", by: person.id, motion: "draw", yes: true });
  await saveReplay(drawn);
  const watched = club.channel();
  await ann.command(watched, "match watch", { game: "conquest", bots: "dumb", pace: "1m", stages: 3, points: 20 });
  while ((await club.record(watched)).phase === "playing") await club.pass(60_000);
  await saveReplay(watched);

  await service.ratings.settle();
  await club.lobby([ben]);
  await club.match(people, { game: "conquest", bots: "dumb", turn: "5m" });
  const running = await club.match(people);
  await ann.command(ann.dm, "reminders", { lead: "2h", quiet: "11pm-7am", zone: "Europe/Paris" });
  await store.servers.set(running.guildId, "limit", 9);
  await store.servers.set(running.guildId, "hosts", "everyone");
  await store.servers.set(running.guildId, "defaults", { turn: "12h" });
  await store.addresses.keep(ann.id, { command: "send", options: { to: "blue", text: "Which match?" } });
  await ben.command(running, "send", { to: "red", text: "Delivered" });
  await club.quiet();

  // From here on nothing is delivered, so that messages are still owed.
  club.discord.intercept(({ route }) => (route.startsWith("/channels") ? { status: 503 } : undefined));
  await ann.command(running, "order", { orders: `deploy 1 ${(await ground(club, running, ann)).home}` });
  await ben.command(running, "send", { to: "red", text: "Owed" });
  await ben.command(running, "ready");
  await ann.command(running, "ready");
  while ((await club.record(running)).turn === 1) await sleep(10);
  await ann.command(club.channel(), "match new");
  const backup = `${FOLDER}/backup-${BACKUP_VERSION}-format-${FORMAT}.jsonl`;
  await backUp(club.redis.url, backup);
  await chmod(backup, 0o644);
} finally {
  await club.close();
}
