import { expect, test } from "vitest";
import { pastMessage, reviewMessage } from "../../src/discord/messages/past.ts";
import { territory } from "../../src/games/territory/game.ts";
import { must } from "../games/territory/table.ts";
import { loggedMatch } from "../support/logged-match.ts";

const textOf = ({ embeds }) => embeds.map(({ description }) => description).join("\n");
const pageText = async (it, person, turn) => textOf(pastMessage(must(await it.page(person, turn)), true));
const withoutUndo = ({ undo: _, ...view }) => view;

test.each([
  { options: { rules: "campaign", fog: "deep" }, terms: { press: "turn" } },
  { options: { rules: "campaign", teams: "2v2" } },
])(
  "a past turn is the view that the seat had, with open maps, offers and teammates' plans: $options",
  async (setup) => {
    const it = loggedMatch(setup);
    it.run({ type: "send", by: "red", to: "blue", text: "", enclosure: { type: "open-maps" } });
    it.endTurn();
    it.run({ type: "send", by: "blue", to: "red", text: "", enclosure: { type: "accept", id: 11 } });
    it.endTurn();
    it.add("blue", "trade red 1 iron for 1 gold");
    it.endTurn(["red", "green"]);
    it.run({ type: "send", by: "blue", to: "red", text: "", enclosure: { type: "close-maps" } });
    it.endTurn();
    it.endTurn();
    for (const seat of ["red", "blue", "green"]) {
      for (let turn = 1; turn <= 5; turn++)
        expect(must(await it.page(seat, turn)).view).toEqual(withoutUndo(territory.view(it.due[turn], seat)));
    }
    expect(must(await it.page("red", 3)).view).toMatchObject({
      pacts: [{ terms: { type: "open-maps" } }],
      offers: [{}],
    });
    expect(await pageText(it, "red", 5)).toContain("closed the maps");
  },
);

test("a substitute sees no turn from before they came, and a leaver no order from after they left", async () => {
  const it = loggedMatch();
  it.endTurn();
  it.endTurn();
  it.run({ type: "leave", by: "red" });
  it.endTurn();
  it.run({ type: "take-seat", person: { id: "sub", name: "Sub" } });
  it.endTurn();
  it.endTurn();
  const open = async (person) => {
    const pages = await Promise.all([1, 2, 3, 4, 5, 6].map((turn) => it.page(person, turn)));
    return pages.flatMap(({ value }) => value?.turn ?? []);
  };
  expect(await open("red")).toEqual([1, 2, 3]);
  expect(it.history[3].orders.red).not.toEqual([]);
  expect(must(await it.page("red", 9, true))).toMatchObject({ turn: 3, later: undefined, view: { draft: [] } });
  expect(await open("sub")).toEqual([4, 5]);
  expect(must(await it.page("sub", 4)).earlier).toBeUndefined();
  expect(await pageText(it, "sub", 4)).toContain("turn 3, before you took the seat");
  expect((await it.page("sub", 2)).reason).toMatch(
    /did not play turn 2 .* first that you can see is 4, and the last 5/,
  );
  expect((await it.page("sub", 40)).reason).toContain("is on turn 6");
  it.run({ type: "forget", personId: "red" });
  expect(await open("red")).toEqual([]);
});

test("a caretaker's orders are shown as its own, and left out of the review", async () => {
  const it = loggedMatch({ options: { players: 2, length: 8 } });
  it.endTurn(["blue"]);
  expect((await it.review("red")).reason).toContain("is not over");
  it.run({ type: "away", by: "red", away: true });
  it.finish();
  expect(await pageText(it, "red", 2)).toMatch(/Your caretaker's orders in turn 2\*\*\n`/);
  const review = must(await it.review("red"));
  expect(review.found.moments.map(({ view }) => view.turn)).toEqual([1]);
  expect(textOf(reviewMessage(review))).toContain(`I left out ${it.match.turn - 1} turns that your caretaker played`);
});

test("a turn that was logged without its pacts says so", async () => {
  const it = loggedMatch();
  it.agree("red", "blue", { type: "peace", turns: 5 });
  for (let turn = 0; turn < 3; turn++) it.endTurn([]);
  delete it.history[1].dealings;
  expect(await pageText(it, "red", 1)).toContain("Pacts were not yet recorded");
  expect(await pageText(it, "red", 3)).toMatch(/Peace with(?!.*not yet recorded)/s);
});
