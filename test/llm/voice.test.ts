import { afterAll, expect, test } from "vitest";
import { lobbyOf } from "../commands/settings-panel.ts";
import { openClub } from "../support/club.ts";
import { startModel } from "../support/model.ts";

const model = await startModel();
const club = await openClub();
afterAll(async () => {
  await club.close();
  model.close();
});

test("a voice words a computer's answer, and one that fails, hangs or is spent leaves plain words and loses no turn", async () => {
  async function operate(changes) {
    club.plan.llm = { ...model.settings, ...changes };
    await club.restart();
  }
  await operate({});
  const [ann] = club.people("Ann");
  const { channel, set } = await lobbyOf(club, [ann], { bots: "easy", players: 2 });
  expect(await set("voice", "tiny")).toContain("letters to computers go to its provider");
  model.answer = ({ character, letter }) =>
    character ? { text: `Hark! ${letter}` } : { readings: [{ type: "peace", turns: 3 }] };
  await ann.command(channel, "match start");
  await club.quiet();

  /** Writes, ends the turn, and gives the first letter that came back. */
  async function answerTo(text) {
    const inbox = async () =>
      (await club.bot.service.read.letters(await club.snapshot(channel, ann))).filter(({ to }) => to === "red");
    const known = (await inbox()).length;
    const { turn } = await club.record(channel);
    model.requests.length = 0;
    await ann.command(channel, "send", { to: "blue", text });
    await club.quiet();
    await club.allReady(channel, [ann]);
    expect((await club.record(channel)).turn).toBe(turn + 1);
    return (await inbox())[known].text;
  }
  expect(await answerTo("Frieden für drei Runden?")).toMatch(/^Hark! /);
  expect(model.requests[0]).toMatchObject({ model: "tiny", letter: "Frieden für drei Runden?" });
  expect(model.requests.filter((asked) => asked.view)).toEqual([]);

  model.answer = () => ({ status: 500 });
  expect(await answerTo("peace for 4?")).not.toContain("Hark");

  model.answer = () => undefined;
  await operate({ timeoutMs: 100 });
  expect(await answerTo("peace for 5?")).not.toContain("Hark");

  await operate({ perMatch: { calls: 1, tokens: 1e9 } });
  expect(await answerTo("peace for 6?")).not.toContain("Hark");
  expect(model.requests).toEqual([]);
});
