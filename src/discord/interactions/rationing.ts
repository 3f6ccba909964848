import type { Throttle } from "../../service/throttle.ts";
import { SECOND } from "../../time/units.ts";
import type { Message, Printer } from "../message.ts";
import { withSmallPrint } from "../text/small-print.ts";

/** In pictures. A replay's files take far longer still, but on a thread that no other answer waits for. */
const REPLAY_COST = 10;

export const tryAgainIn = (waitMs: number): string => `Try again in ${Math.ceil(waitMs / SECOND)} s.`;

function inWords({ picture, figure, ...words }: Message, waitMs: number): Message {
  if (words.replay) return { content: `You have asked me for many replays and pictures. ${tryAgainIn(waitMs)}` };
  const note = `No picture, since you have asked for many in a minute. ${tryAgainIn(waitMs)}`;
  const content = withSmallPrint(words.content ?? "", note);
  return content ? { ...words, content: content.trim() } : words;
}

/** Prints one person's answers. Past their quota they get the words alone, so that they can always play on. */
export const rationed =
  (print: Printer, costly: Throttle, personId: string, pictures = true): Printer =>
  (message) => {
    const drawn = pictures ? [message.picture, message.figure].filter(Boolean).length : 0;
    const cost = message.replay ? REPLAY_COST : drawn;
    const waitMs = cost && costly.spend(personId, cost);
    return print(waitMs ? inWords(message, waitMs) : message);
  };
