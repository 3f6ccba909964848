import type { Sender } from "../../store/delivery/addresses.ts";
import { NOT_PASSED, offerText } from "../letters/plain-text.ts";
import { handoverNote, offerToSend, sendLetter } from "../letters/send-letter.ts";
import type { Message } from "../message.ts";
import type { Call, Manner } from "./command.ts";
import { refusalMessage } from "./refusal.ts";
import { snapshotToPlay } from "./which-match.ts";

const ELSE = "To write a new one use `/send`, and for orders use `/order`. `/help` has more.";
const ONLY_TEXT = "A letter carries only text: no picture, file, sticker, voice message or forward.";
const EDITED = "An edit changes no letter that has been sent.";

/** For a message that has no text, or whose text is not all of it. */
const hint = ({ edited, attached }: Manner): string =>
  edited && !attached ? `${NOT_PASSED}. ${EDITED} ${ELSE}` : `${NOT_PASSED}. ${ONLY_TEXT} \`/send\` writes one.`;

/** Why the text may not be the letter that its writer had in mind. */
function doubtsAbout({ among }: Sender, { attached, edited }: Manner): string[] {
  return [
    ...(edited ? [`${EDITED} The new text can go as another letter.`] : []),
    ...(attached ? [`${ONLY_TEXT} The text can go alone.`] : []),
    ...(among ? ["That message holds your whole turn, so say whom this answers. For orders, use `/order`."] : []),
  ];
}

/** A plain Discord reply to a letter goes to its writer alone. No other text is sent on without a press. */
export async function onText(
  call: Call,
  text: string,
  repliesTo: string | undefined,
  manner: Manner = {},
): Promise<Message> {
  const sender = repliesTo && (await call.addresses.senderOf(repliesTo));
  const isPlain = !sender && text.trim() && !manner.attached && !manner.edited;
  if (isPlain) return offerText(call, text);
  if (!sender || !text.trim()) return { content: hint(manner) };
  const snapshot = await snapshotToPlay(call, { matchId: sender.matchId });
  if (!snapshot.ok) return refusalMessage(snapshot.reason);
  const { match } = snapshot.value;
  const doubts = doubtsAbout(sender, manner);
  if (doubts.length > 0) {
    const writers = sender.among ?? [sender];
    const notes = writers.flatMap((writer) => handoverNote(match, writer) ?? []);
    return offerToSend(call, match, [...doubts, ...notes].join(" "), writers, text);
  }
  const sent = await sendLetter(call, match, undefined, [sender], text);
  return sent.ok ? sent.value : refusalMessage(sent.reason);
}
