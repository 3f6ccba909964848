import { registry } from "../../commands/registry.ts";
import { parseControlId } from "../../src/discord/controls.ts";
import { between, pick, shuffled } from "../../src/games/random.ts";

/** Of one control. The trade menu alone has over a thousand pairs of amounts, of which these are a sample. */
const MOST_PRESSES = 100;

const messagesOf = (answer) => (answer.message ? [answer.message, ...(answer.more ?? [])] : []);

/**
 * Uses every command in the registry, and then every control on whatever came back.
 * `witness` runs one use, and gives its answer and the messages that it caused.
 */
export async function crawl({ calls, received, words, random, witness }) {
  const waiting = [];
  const known = new Set();
  const used = new Map();
  const offer = (id, values = [], fields = {}) => {
    const key = JSON.stringify([id, values, fields]);
    if (!known.has(key)) waiting.push({ ...parseControlId(id), values, fields });
    known.add(key);
  };
  const look = (messages) => {
    for (const part of messages.flatMap(({ rows = [], short }) =>
      [...rows, ...(short?.rows ?? [])].flatMap((row) => row.components),
    )) {
      if (!part.options) offer(part.custom_id);
      for (const { value } of part.options ?? []) offer(part.custom_id, [value]);
    }
  };
  async function use(what, run) {
    const { answer, posts } = await witness(what, run);
    look([...messagesOf(answer), ...posts]);
    for (const text of answer.modal ? words : []) {
      const fields = answer.modal.components.map(({ component }) => [component.custom_id, text]);
      offer(answer.modal.custom_id, [], Object.fromEntries(fields));
    }
    return answer;
  }

  look(received);
  for (const command of registry.commands) {
    const options = Object.entries(command.options);
    for (let round = 0; round < (options.some(([, { required }]) => required) ? 8 : 2); round++) {
      const call = calls[round % calls.length];
      const typed = {};
      for (const [name, { suggest, choices = [], type, required }] of options) {
        const suggested = suggest
          ? await use(`suggest ${command.name} ${name}`, () => suggest(call, "", { ...typed }))
          : choices;
        if (!required && round % 4 !== 1) continue;
        if (type) typed[name] = pick(random, type === "integer" ? ["1", "3", "99"] : ["true", "false"]);
        else typed[name] = suggested.length > 0 && round < 5 ? pick(random, suggested).value : pick(random, words);
      }
      await use(`/${command.name} ${JSON.stringify(typed)}`, () => command.run(call, typed));
    }
  }
  await use("plain text", async () => ({ message: await registry.onText(calls.at(-1), "Hello", undefined) }));
  while (waiting.length > 0) {
    const [press] = waiting.splice(between(random, 0, waiting.length - 1), 1);
    used.set(press.control, (used.get(press.control) ?? 0) + 1);
    if (used.get(press.control) > MOST_PRESSES) continue;
    // Some work only in the server, or only in the DM.
    for (const call of shuffled(random, calls))
      if ((await use(`press ${JSON.stringify(press)}`, () => registry.controls[press.control](call, press))).ok) break;
  }
  return used.keys();
}
