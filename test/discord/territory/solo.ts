import { normalPlayer } from "../../../src/agents/territory/diplomacy/players.ts";
import { compose } from "../../../src/discord/messages/compose.ts";
import { streamFor } from "../../../src/games/random.ts";
import { territory } from "../../../src/games/territory/game.ts";
import { decide } from "../../../src/match/decide.ts";
import { newMatch } from "../../../src/match/seats/lobby.ts";
import { DEFAULT_TERMS } from "../../../src/match/terms.ts";
import { Reader } from "../../../src/service/reader.ts";

/**
 * Each turn's DM to one person against three `normal` computers, by the pure life cycle and the bot's own reader. The
 * person plays and answers letters as a fourth would, until the match ends or they fall.
 */
export async function soloDms(seed, { rules = "classic", press = "live", budget } = {}) {
  const place = { id: seed, guildId: "g", channelId: "c", hostId: "1", filler: "normal" };
  const terms = { ...DEFAULT_TERMS, press };
  let match = newMatch({ ...place, seed, options: { fog: "standard", rules }, terms }, territory, 0);
  const [filed, dms] = [[], []];
  const mailbox = async (_, owner) => filed.flatMap((it) => (it.mailbox === owner ? it.letter : []));
  const read = new Reader({ matches: { load: async () => ({ match }), mailbox } });
  async function run(event, now = match.turnStartedAt) {
    const decided = decide(match, territory, event, now);
    if (!decided.ok) return;
    match = decided.value.match;
    filed.push(...decided.value.effects.filter(({ type }) => type === "file"));
    for (const { envelope } of decided.value.effects)
      if (envelope?.post.type === "turn") dms.push(await compose(envelope.post, read));
  }
  const think = (situation) =>
    normalPlayer.decide({ ...situation, budget, random: streamFor(seed, `${situation.view.seat}${match.turn}`) });
  async function computers() {
    for (let asked = await read.questions(seed); asked.open.length > 0; asked = await read.questions(seed)) {
      const moves = asked.open.map(({ question, answers }) => ({ ...think(question), ...answers }));
      await run({ type: "moves", turn: match.turn, moves });
    }
  }

  await run({ type: "join", person: { id: "1", name: "Ann" } });
  await run({ type: "start", by: "1" });
  let [memory, lettersRead] = [undefined, 0];
  while (match.phase === "playing" && territory.living(match.state).includes("red")) {
    await run({ type: "view-out", personId: "1", turn: match.turn, out: true });
    await computers();
    const received = (await mailbox(seed, "1")).filter(({ to, arrives }) => to === "red" && arrives <= match.turn);
    const [view, letters] = [territory.view(match.state, "red"), received.slice(lettersRead)];
    const decision = think({ view, memory, letters, mayWrite: true, delayed: press === "turn" });
    [memory, lettersRead] = [decision.memory, received.length];
    for (const letter of decision.letters ?? []) await run({ ...letter, type: "send", by: "1" });
    for (const action of decision.actions) await run({ type: "act", by: "1", action });
    await computers();
    await run({ type: "tick" }, match.deadline);
  }
  return dms;
}

/** As Discord shows it, with a date and a time for a time stamp. */
export const shown = (text) =>
  text
    .replace(/<t:\d+:f>/g, "31 December 2026 18:00")
    .replace(/<t:\d+:R>/g, "in 24 hours")
    .replace(/\*\*|^-# |^> /gm, "");

/** Of the content, titles and descriptions: whatever stands between spaces and has a letter or a digit. */
export function wordsIn({ content, embeds }) {
  const text = [content, ...embeds.flatMap(({ title = "", description }) => [title, description])].join("\n");
  return shown(text).match(/\S*[\p{L}\p{N}]\S*/gu).length;
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
