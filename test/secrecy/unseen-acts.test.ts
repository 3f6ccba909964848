import { expect, test } from "vitest";
import { statusMessage } from "../../src/discord/messages/recap.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { territory } from "../../src/games/territory/game.ts";
import { decide } from "../../src/match/decide.ts";
import { newMatch } from "../../src/match/seats/lobby.ts";
import { DEFAULT_TERMS } from "../../src/match/terms.ts";
import { publicMatchOf, snapshotOf } from "../../src/match/views.ts";
import { NOW, personAt, playedMatch } from "./twins.ts";

/** All that the channel and every seat but those `inOnIt` can see, with the stated count of the ready set aside. */
function seenBy(match, game, inOnIt) {
  const shown = { ...publicMatchOf(match, game), readyCount: 0 };
  const others = match.seats.filter(({ id }) => !inOnIt.includes(id)).map((seat) => snapshotOf(match, game, seat));
  const snapshots = others.map((snapshot) => ({ ...snapshot, match: { ...snapshot.match, readyCount: 0 } }));
  return [shown, statusMessage(shown), snapshots, snapshots.map((snapshot) => presenterOf(match).sheet(snapshot))];
}

/** After each step, the match must look to outsiders like its twin in which nobody has done anything. */
function expectUnseen(twin, game, inOnIt, events) {
  const untouched = seenBy(twin, game, inOnIt);
  const insiders = twin.seats.filter(({ id }) => inOnIt.includes(id)).map(({ person }) => person.id);
  let match = twin;
  for (const event of events) {
    const decided = decide(match, game, event, NOW);
    expect(decided.reason).toBeUndefined();
    match = decided.value.match;
    expect(seenBy(match, game, inOnIt), JSON.stringify(event)).toEqual(untouched);
    for (const { envelope } of decided.value.effects) if (envelope) expect(insiders).toContain(envelope.to.id);
  }
}

test.each(["standard", "deep"])("nothing that a seat does in Territory shows to outsiders in %s fog", (fog) => {
  const twin = playedMatch({ seed: "unseen", fog, turns: 2 });
  expect(twin.state.gains).toBeDefined();
  const [red, blue] = ["red", "blue"].map((colour) => personAt(colour).id);
  const act = (action, by = red) => ({ type: "act", by, action });
  const spy = { type: "spy", region: 0 };
  expectUnseen(
    twin,
    territory,
    ["red"],
    [
      act({ type: "add", text: "deplyo 2" }),
      act({ type: "put", order: spy }),
      act({ type: "remove", order: spy }),
      act({ type: "add", text: `develop ${twin.state.board[0].name}` }),
      act({ type: "replace", orders: [] }),
      act({ type: "undo" }),
      act({ type: "rewrite", text: "" }),
      act({ type: "submit", lines: [`spy ${twin.state.board[1].name}`] }),
      act({ type: "set", orders: [spy] }),
      { type: "mute", by: red, seat: "green", muted: true },
      { type: "ready", by: red, ready: true },
    ],
  );
  expectUnseen(
    twin,
    territory,
    ["red", "blue"],
    [
      act({ type: "add", text: "trade blue 1 gold for nothing" }),
      act({ type: "answer", from: "red", number: 1, accept: true }, blue),
      { type: "send", by: red, to: "blue", text: "Peace?", enclosure: { type: "peace", turns: 3 } },
      { type: "send", by: blue, to: "red", text: "", enclosure: { type: "accept", id: 10 * twin.turn + 1 } },
    ],
  );
});

test.each(["live", "turn"])("a %s letter to several shows to nobody else", (press) => {
  const letter = (by, to, seat) => ({ type: "send", by: personAt(by).id, to, alsoTo: [{ seat }], text: "Yellow next" });
  const events = [letter("red", "blue", "green"), letter("green", "red", "blue")];
  expectUnseen(playedMatch({ seed: "unseen", press, turns: 2 }), territory, ["red", "blue", "green"], events);
});

test.each(["attack", "hold"])("a vote to %s in The Conquest shows to nobody else", (vote) => {
  const options = conquest.schemas.options.parse({ teamSize: 4 });
  const place = { id: "0123456789ab", guildId: "8", channelId: "9", hostId: "p0", filler: "dumb", caretaker: "dumb" };
  let twin = newMatch({ ...place, seed: "unseen", options, terms: DEFAULT_TERMS }, conquest, NOW);
  const ids = twin.seats.map((_, index) => `p${index}`);
  for (const event of [
    ...ids.map((id) => ({ type: "join", person: { id, name: id } })),
    { type: "start", by: "p0" },
    ...ids.map((by) => ({ type: "act", by, action: { vote: "hold" } })),
    { type: "tick" },
  ]) {
    twin = decide(twin, conquest, event, NOW).value.match;
  }
  const [{ id, person }] = twin.seats;
  expectUnseen(twin, conquest, [id], [{ type: "act", by: person.id, action: { vote } }]);
});
