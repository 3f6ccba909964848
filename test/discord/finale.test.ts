import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { printerFor } from "../../src/discord/message.ts";
import { finaleMessage } from "../../src/discord/messages/finale.ts";
import { ok } from "../../src/games/result.ts";
import { territory } from "../../src/games/territory/game.ts";
import { sideChances, winChance } from "../../src/games/territory/views/odds.ts";
import { turningPoint } from "../../src/games/territory/views/story.ts";
import { redactPost } from "../../src/match/privacy/redaction.ts";
import { headerOf } from "../../src/match/views.ts";
import { encodeGif } from "../../src/render/gif.ts";
import { replayOf } from "../../src/replay/replay.ts";
import { DAY } from "../../src/time/units.ts";
import { FOUR, news, started, table } from "../match/table.ts";

const drawAmong = (it, people) => people.flatMap((by) => it.run({ type: "vote", by, motion: "draw", yes: true }));

function afterOneTurn() {
  const it = table(FOUR);
  const effects = [...it.run({ type: "start", by: "ann" }), ...it.pass(DAY), ...drawAmong(it, FOUR)];
  const history = effects.flatMap(({ entry }) => entry ?? []);
  return { match: headerOf(it.match, territory), replay: replayOf(it.match, territory, history, []) };
}

test("a finale whose pictures fail keeps its words and its buttons", async () => {
  const { match, replay } = afterOneTurn();
  const print = printerFor({ draw: () => Promise.reject(new Error("no canvas")) }, { error() {} });
  const { body, files } = await print(finaleMessage(match, ok(replay)));
  expect(files).toEqual([]);
  expect(JSON.stringify(body)).not.toContain("attachment://");
  expect(body.embeds[0].description).toMatch(/There was none: nobody gained.*no dice were rolled/s);
  expect(body.components[0].components).toHaveLength(4);
});

test("the most betrayals that a match can hold are all counted, in one embed", () => {
  const { match, replay } = afterOneTurn();
  const betrayals = Array(12 * 25).fill({ by: "yellow", victim: "green", turn: 1, region: 0, denounced: true });
  const { embeds } = finaleMessage(match, ok({ ...replay, revealed: { betrayals } }));
  expect(embeds).toHaveLength(1);
  expect(embeds[0].description).toContain("And later, 292 by 🟡 Yellow.");
});

test("a battle's chances add up to one, agree with the odds that players see, and give ties to the earlier side", () => {
  expect(sideChances([3, 4], "hills")[1]).toBe(winChance(4, 3, "hills"));
  const chances = sideChances([5, 5, 5], "plains");
  // The defender wins when neither of the others rolls higher: 1² + 2² + … + 31² ways.
  expect(chances[0]).toBe(10_416 / 31 ** 3);
  expect(chances[1]).toBeGreaterThan(chances[2]);
  expect(chances[0] + chances[1] + chances[2]).toBeCloseTo(1, 12);
});

test("the turning point is where the winner went ahead for good, and in a draw the biggest swing", () => {
  const opening = territory.setUp({ fog: "standard" }, "s");
  const after = (red, blue, winner) => ({
    ...opening,
    position: { ...opening.position, halfGold: [red, blue, 0, 0] },
    events: [{ event: { type: "battle", region: 0, winner, sides: [{ owner: null }, { owner: winner }] } }],
  });
  const states = [
    opening,
    after(90, 10, "red"),
    after(90, 200, "blue"),
    after(210, 200, "red"),
    after(400, 200, "red"),
  ];
  expect(turningPoint(states, ["red"])).toMatchObject({ turn: 3, forGood: true, leadBefore: -110, leadAfter: 10 });
  expect(turningPoint(states.slice(0, 4), [])).toMatchObject({ turn: 2, colour: "blue", forGood: false });
  const stalemate = [after(50, 50, "red"), after(50, 50, "red"), after(50, 69, "blue")];
  expect(turningPoint(stalemate, [])).toBeUndefined();
});

test("closing words and an invitation that are still owed go when their person deletes their data", () => {
  const it = started();
  drawAmong(it, FOUR);
  const [words] = it.run({ type: "closing-words", by: "ann", text: "Well played" });
  expect(JSON.stringify(it.match)).not.toContain("Well played");
  expect(redactPost(words.envelope.post, "ann")).toBeUndefined();
  expect(redactPost(words.envelope.post, "ben").news.text).toBe("Well played");
  const [invitation] = it.run({ type: "invite-back", by: "ann" });
  expect(redactPost(invitation.envelope.post, "ben").news.invited).toEqual(["cat", "dan"]);
  expect(it.run({ type: "invite-back", by: "ben" })).toEqual([]);
});

test("closing words are refused before the end, past their length, and from someone who was taken out", () => {
  const it = started();
  const speak = (by, text = "gg") => it.run({ type: "closing-words", by, text });
  expect(speak("ann")).toContain("played to its end");
  it.run({ type: "moderate", by: "mod", guildId: "g", motion: "replace:yellow" });
  drawAmong(it, FOUR.slice(0, 3));
  expect(speak("dan")).toContain("taken out");
  expect(speak("ann", "🙂".repeat(401))).toContain("this one has 401");
  expect(news(speak("ann", "🙂".repeat(400)))).toHaveLength(1);
});

test("a GIF plays back as its frames, be they changed in part or not at all", async () => {
  const frame = (split) =>
    Uint8ClampedArray.from(
      Array.from({ length: 400 }, (_, at) => (at < split ? [213, 94, 0, 255] : [0, 114, 178, 255])).flat(),
    );
  const frames = [100, 300, 300, 50].map((split) => ({ rgba: frame(split), ms: 500 }));
  const gif = new GifReader(await encodeGif(20, 20, frames));
  const screen = new Uint8ClampedArray(1600);
  for (const [index, { rgba }] of frames.entries()) {
    gif.decodeAndBlitFrameRGBA(index, screen);
    expect(screen).toEqual(rgba);
  }
});
