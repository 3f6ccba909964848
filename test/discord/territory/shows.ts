import { normalPlayer } from "../../../src/agents/territory/diplomacy/players.ts";
import { recapMessage, storyMessage } from "../../../src/discord/messages/recap.ts";
import { streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { decide } from "../../../src/match/decide.ts";
import { newMatch } from "../../../src/match/seats/lobby.ts";
import { EXHIBITION_TERMS } from "../../../src/match/terms.ts";
import { thinkers } from "../../../src/match/turn.ts";
import { publicMatchOf } from "../../../src/match/views.ts";
import { backstageOf } from "../../../src/replay/backstage.ts";

export const wordsOf = ({ content, embeds }) => [content, ...embeds.map(({ description }) => description)].join("\n");

/** A whole exhibition of `normal` players, by the pure life cycle: each recap, with the record and backstage behind it. */
export function exhibition(seed, { budget, ...options } = {}) {
  const place = { id: seed, guildId: "g", channelId: "c", hostId: "1", filler: "normal" };
  let match = newMatch(
    { ...place, seed, options: { fog: "standard", ...options }, terms: EXHIBITION_TERMS },
    territory,
    0,
  );
  const [history, letters, turns] = [[], [], []];
  const run = (event, now) => {
    const { effects, match: next } = decide(match, territory, event, now).value;
    match = next;
    history.push(...effects.flatMap(({ entry }) => entry ?? []));
    letters.push(...effects.flatMap(({ letter, mailbox }) => (letter && letter.from === mailbox ? letter : [])));
  };
  run({ type: "start", by: "1" }, 0);
  for (;;) {
    const backstage = backstageOf(match, territory, history, letters, match.turn - Number(match.phase === "playing"));
    const post = { match: publicMatchOf(match, territory), mentions: [] };
    turns.push({
      history,
      record: match,
      post,
      backstage,
      recap: recapMessage(post, backstage),
      story: storyMessage(post.match, backstage),
    });
    if (match.phase !== "playing") return turns;
    while (thinkers(match, territory).length > 0) {
      const moves = thinkers(match, territory).map(({ id, computer }) => {
        const received = letters.filter(({ to, arrives }) => to === id && arrives <= match.turn);
        const decision = normalPlayer.decide({
          ...{ view: territory.view(match.state, id), memory: computer.memory, mayWrite: true, budget },
          letters: received.slice(computer.lettersRead),
          random: streamFor(seed, `${id}${match.turn}`),
        });
        return { ...computer, ...decision, seat: id, lettersRead: received.length };
      });
      run({ type: "moves", turn: match.turn, moves }, match.turnStartedAt);
    }
    run({ type: "tick" }, match.deadline);
  }
}
