import { expect, test } from "vitest";
import { territory } from "../../src/games/territory/game.ts";
import { dossierOf } from "../../src/match/privacy/dossier.ts";
import { loggedMatch } from "../support/logged-match.ts";

const dealingsOf = (it, person) => dossierOf(it.match, territory, person, [], it.history).dealings;
const propose = (it, by, to, enclosure) => it.run({ type: "send", by, to, text: "", enclosure });
const decline = (it, by, to) =>
  propose(it, by, to, { type: "decline", id: it.match.state.diplomacy.proposals.at(-1).id });
const peace = (turns) => ({ type: "peace", turns });

test("an export has the seat's own offers and proposals of each turn, and nobody else's", () => {
  const it = loggedMatch();
  it.agree("red", "blue", peace(4));
  it.agree("green", "blue", peace(5));
  it.add("red", "trade green 1 gold for 1 iron");
  it.add("yellow", "trade green 2 gold for 1 iron");
  it.endTurn([]);
  expect(dealingsOf(it, "red")).toMatchObject([
    {
      turn: 1,
      offers: [{ from: "red", to: "green", give: { gold: 1 }, get: { iron: 1 }, status: "open" }],
      proposals: [{ from: "red", to: "blue", terms: peace(4), answer: "accepted" }],
    },
  ]);
});

test("a proposal or an answer that was still in the post is not in its reader's export", () => {
  const it = loggedMatch({ terms: { press: "turn" } });
  propose(it, "blue", "red", peace(4));
  it.endTurn([]);
  decline(it, "red", "blue");
  it.endTurn([]);
  const answers = (person) => dealingsOf(it, person).map(({ turn, proposals }) => [turn, proposals[0].answer]);
  expect(answers("red")).toEqual([[2, "declined"]]);
  expect(answers("blue")).toEqual([
    [1, undefined],
    [2, undefined],
  ]);
});

test("a substitute's export has the pacts that they took on, and no other proposal of the leaver's", () => {
  const it = loggedMatch();
  it.agree("red", "blue", peace(4));
  propose(it, "red", "green", peace(5));
  it.endTurn([]);
  propose(it, "red", "yellow", peace(6));
  decline(it, "yellow", "red");
  it.run({ type: "leave", by: "red" });
  it.run({ type: "take-seat", person: { id: "eve", name: "Eve" } });
  propose(it, "eve", "green", peace(7));
  it.endTurn([]);
  const lengths = (person) =>
    dealingsOf(it, person).map(({ turn, proposals }) => [turn, proposals.map(({ terms }) => terms.turns)]);
  expect([lengths("red"), lengths("eve")]).toEqual([[[1, [4, 5]]], [[2, [4, 7]]]]);
});
