import { expect, test } from "vitest";
import { tutorPlayer } from "../../../src/agents/territory/tutor.ts";
import { STEPS } from "../../../src/discord/territory/lesson/steps.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { must, table } from "../../games/territory/table.ts";

/** The lesson with no Discord: the learner is Red, and the tutor answers each thing at once. */
function lesson() {
  const match = table(territory.setUp({ fog: "standard", players: 2, lesson: true }, "seed"));
  function enclose(from, to, enclosure) {
    const sent = must(territory.enclose(match.state, { from, to, enclosure, arrives: match.state.position.turn }));
    match.state = sent.state;
    return sent.enclosure;
  }
  function askTutor(letters = []) {
    const decided = tutorPlayer.decide({ view: match.view("blue"), letters });
    for (const action of decided.actions) match.act("blue", action);
    return decided.letters.map((it) => ({ ...it, enclosure: it.enclosure && enclose("blue", "red", it.enclosure) }));
  }
  const step = () => STEPS[match.state.position.turn - 1];
  return {
    task: () => step().task(match.view("red")),
    done: () => step().done(match.view("red")),
    order(text) {
      expect(match.add("red", text).receipt.unread).toEqual([]);
      return askTutor();
    },
    write: (text, enclosure) =>
      askTutor([{ from: "red", text, enclosure: enclosure && enclose("red", "blue", enclosure) }]),
    ready() {
      const played = step();
      match.resolve();
      return played.outcome(match.view("red"));
    },
  };
}

test("a learner who only presses Ready is never told that they did anything", () => {
  const learner = lesson();
  for (const _ of STEPS) {
    expect([learner.task(), learner.done()]).toEqual([expect.stringContaining("Press"), undefined]);
    expect(learner.ready()).not.toContain("✅");
  }
});

test("one who runs ahead is given what is left to do", () => {
  const learner = lesson();
  learner.order("deploy 3 ashford; move 2 ashford to ridge; move 3 ashford to barley");
  expect(learner.ready()).toContain("You deployed 3 troops");
  expect(learner.task()).toContain("Clover");
  learner.order("deploy 3 ashford; move 3 ashford to clover");
  expect(learner.ready()).toContain("Clover is yours");
  expect(learner.task()).toContain("Develop");
  learner.order("develop barley");
  expect(learner.done()).toContain("Ready");
  expect(learner.ready()).toContain("can now feed 18");
});

test("iron that was traded away is not taken for troops", () => {
  const learner = lesson();
  learner.order("trade blue 2 iron for 1 gold");
  expect(learner.done()).toBeUndefined();
  expect(learner.ready()).toContain("You deployed no troops");
});

test("the tutor answers words with a proposal, refuses what it cannot pay, and a broken peace is called that", () => {
  const learner = lesson();
  learner.order("deploy 3 ashford; move 5 ashford to ridge");
  for (let turn = 1; turn < 4; turn++) learner.ready();
  expect(learner.write("nice weather")[0].enclosure).toBeUndefined();
  expect(learner.write("", { type: "demand", gold: 1 })[0].enclosure.type).toBe("decline");
  const [{ enclosure }] = learner.write("peace?");
  expect([enclosure.type, learner.done()]).toEqual(["peace", undefined]);
  expect(learner.write("", { type: "accept", id: enclosure.id })).toEqual([]);
  expect(learner.done()).toContain("at peace");
  learner.order("move 1 ridge to thorn");
  expect(learner.ready()).toContain("You broke your word");
  expect(learner.order("trade blue 1 gold for 99 iron")[0].text).toContain("Ask for less");
  expect(learner.done()).toBeUndefined();
  expect(learner.ready()).toContain("You made no trade");
});
