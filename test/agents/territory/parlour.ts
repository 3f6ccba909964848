import { easyPlayer } from "../../../src/agents/territory/diplomacy/players.ts";
import { streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { must } from "../../games/territory/table.ts";

/**
 * A match in which red is a person, and each seat in `characters` a computer. The rules must take all that a computer
 * sends. Computers' letters reach each other when they are next asked.
 */
export function parlour(state, characters, { delayed = false, player = easyPlayer, ...more } = {}) {
  const posts = {};
  const it = {
    state,
    memories: {},
    /** Every letter from a computer, with `from`. */
    sent: [],
    view: (seat = "red") => territory.view(it.state, seat),
    enclose(from, to, enclosure) {
      const arrives = it.state.position.turn + Number(delayed);
      const enclosed = must(territory.enclose(it.state, { from, to, enclosure, arrives }));
      it.state = enclosed.state;
      return enclosed.enclosure;
    },
    act(seat, action) {
      it.state = must(territory.act(it.state, seat, action)).state;
    },
    /** Gives what it wrote to red. */
    ask(seat, letters = []) {
      const decision = player.decide({
        view: it.view(seat),
        memory: it.memories[seat],
        letters: [...(posts[seat]?.splice(0) ?? []), ...letters],
        character: characters[seat],
        mayWrite: true,
        delayed,
        random: streamFor(seat, `${it.state.position.turn}`),
        ...more,
      });
      it.memories[seat] = JSON.parse(JSON.stringify(decision.memory));
      for (const action of decision.actions) it.act(seat, action);
      const written = decision.letters.map(({ to, text, enclosure }) => ({
        from: seat,
        to,
        text,
        ...(enclosure && { enclosure: it.enclose(seat, to, enclosure) }),
      }));
      for (const letter of written) posts[letter.to] = [...(posts[letter.to] ?? []), { ...letter, automatic: true }];
      it.sent.push(...written);
      return written.filter(({ to }) => to === "red");
    },
    say: (text, to = "blue", letter = {}) => it.ask(to, [{ from: "red", text, ...letter }]),
    /** Presses Accept on a letter. */
    accept: ({ from, enclosure }) =>
      it.say("", from, { enclosure: it.enclose("red", from, { type: "accept", id: enclosure.id }) }),
    /** Ends the turn, by default with no computer's orders carried out. */
    pass({ played = false } = {}) {
      if (!played) for (const seat of Object.keys(characters)) it.act(seat, { type: "set", orders: [] });
      it.state = territory.resolve(it.state, "parlour");
    },
  };
  return it;
}

export const wordsOf = (letters) => letters.map(({ text }) => text).join(" ");
export const termsOf = (letters) =>
  letters.flatMap(({ enclosure }) => {
    const { id: _, ...terms } = enclosure ?? {};
    return enclosure ? terms : [];
  });
