import { compose } from "../../src/discord/messages/compose.ts";
import { matchHelp } from "../../src/discord/messages/help.ts";
import { inboxMessage } from "../../src/discord/messages/letters.ts";
import { votePanel } from "../../src/discord/messages/motions.ts";
import { statusMessage } from "../../src/discord/messages/recap.ts";
import { turnMessage } from "../../src/discord/messages/turn-message.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { Reader } from "../../src/service/reader.ts";

export const CHANNEL = "channel";

const textOf = ({ content, embeds = [] }) =>
  [content, ...embeds.flatMap(({ title, description }) => [title, description])].filter(Boolean).join("\n");

/** All the text that the bot has for the people of a world, made by the bot's own reader and messages. */
export function screensOf(world) {
  const kept = [];
  const read = new Reader({
    heartbeat: { read: async () => world },
    matches: {
      load: async () => ({ match: world.match, deliveries: {} }),
      mailbox: async (_, owner) => kept.flatMap(({ mailbox, letter }) => (mailbox === owner ? letter : [])),
      history: async () => kept.flatMap(({ entry }) => entry ?? []),
    },
  });
  const { id } = world.match;

  return {
    /** Sends what is owed, and notes what a delivery does. A message to `closed` DMs is `lost`. */
    async deliver(closed) {
      const sent = [];
      while (world.effects.length > 0) {
        const effects = world.effects.splice(0);
        kept.push(...effects.filter(({ envelope }) => !envelope));
        for (const { to, post } of effects.flatMap(({ envelope }) => envelope ?? [])) {
          const lost = closed.has(to.id);
          const { turn } = (post.brief ?? post).match;
          sent.push({ to: to.id, turn, lost, kind: post.type, text: textOf(await compose(post, read)) });
          if (post.type === "turn") world.run({ type: "view-out", personId: to.id, turn, out: true });
          if (post.type === "turn" || post.type === "welcome")
            world.run({ type: "dms", personId: to.id, closed: lost });
        }
      }
      return sent;
    },

    /** `/match status`, and by person the answer to each command that shows their seat. */
    async look() {
      const match = (await read.publicMatch(id)).value;
      const seats = {};
      for (const person of world.players) {
        const found = await read.snapshot(id, person);
        const letters = await read.letters(found.value);
        seats[person] = {
          help: matchHelp(match, person, found).lines.join("\n"),
          map: textOf(turnMessage(found.value, letters)),
          orders: textOf(presenterOf(match).sheet(found.value)),
          vote: textOf(votePanel(found.value)),
          inbox: textOf(inboxMessage(found.value, letters, 0)),
        };
      }
      return { status: textOf(statusMessage(match)), seats };
    },
  };
}
