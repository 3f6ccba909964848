import { button, makeControlId, modalOf } from "../src/discord/controls.ts";
import { type Answer, ask, type Call, reply, update } from "../src/discord/interactions/command.ts";
import { fromViews, type Suggestion } from "../src/discord/interactions/pins.ts";
import { otherPlayers, parsePlayer } from "../src/discord/interactions/players.ts";
import { refusalMessage } from "../src/discord/interactions/refusal.ts";
import { atSeat, seatControl, snapshotToPlay, type Target } from "../src/discord/interactions/which-match.ts";
import type { Message } from "../src/discord/message.ts";
import { menuMessage } from "../src/discord/messages/menu.ts";
import { playerLabel, presenterOf } from "../src/discord/presenters.ts";
import { quoted } from "../src/discord/text/escape.ts";
import type { SeatId } from "../src/games/game.ts";
import { ok, type Result } from "../src/games/result.ts";
import { EVERYONE } from "../src/match/letters/letters.ts";
import { LETTER_LENGTH, PROCLAMATION_LENGTH } from "../src/match/limits.ts";
import type { SeatSnapshot } from "../src/match/views.ts";

function addressees(snapshot: SeatSnapshot): Suggestion[] {
  const { press } = snapshot.match.terms;
  if (press === "none") return [];
  return [
    ...(press === "public" ? [] : otherPlayers(snapshot)),
    { text: EVERYONE, note: "a proclamation in the next recap" },
  ];
}

const parseAddressee = (snapshot: SeatSnapshot, typed: string): Result<SeatId> =>
  /^@?(all|every ?(one|body))$/i.test(typed.trim()) ? ok(EVERYONE) : parsePlayer(snapshot, typed);

async function post(
  { service, person }: Call,
  { matchId, turn }: Target,
  to: SeatId,
  text: string,
): Promise<Result<Message>> {
  const played = await service.play(matchId, { type: "send", by: person.id, turn, to, text });
  if (!played.ok) return played;
  const { match } = played.value.snapshot;
  const arrival = match.terms.press === "live" ? "" : " It arrives with the next turn.";
  const content =
    to === EVERYONE
      ? `📣 This will be your proclamation in the next recap of **${match.name}**, unless you send another in its place.`
      : `✉️ Sent to ${playerLabel(match, to)} in **${match.name}**.${arrival}`;
  return ok({ content, embeds: [{ description: quoted(text).join("\n") || "…" }] });
}

const answer = (sent: Result<Message>): Answer => (sent.ok ? reply(sent.value) : sent);

export const send = atSeat({
  name: "send",
  description: "Write to another player, or to everyone",
  options: {
    to: { description: "A colour, or everyone", required: true, suggest: fromViews(addressees) },
    text: { description: "Your letter", required: true, maxLength: LETTER_LENGTH, returnOnRefusal: true },
  },
  mismatch: ({ match }) => Number(match.terms.press === "none"),
  async run(call, snapshot, { to: typed, text }, target) {
    // Where nobody can be written to, that is the cause to name, not a misspelt addressee.
    const to = snapshot.match.terms.press === "none" ? ok(EVERYONE) : parseAddressee(snapshot, typed);
    return to.ok ? answer(await post(call, target, to.value, text)) : to;
  },
  controls: {
    addressee: seatControl((_, snapshot) => {
      const { match } = snapshot;
      const { seatLabel, sheet, enclosures } = presenterOf(match);
      const seats = addressees(snapshot).map(({ text }) => text);
      const lines = seats.map((to) =>
        to === EVERYONE ? "📣 Everyone: a proclamation in the next recap" : playerLabel(match, to),
      );
      const buttons = seats.map((to) =>
        to === EVERYONE
          ? button("📣 Everyone", makeControlId("write", match, to), "primary")
          : button(seatLabel(to), makeControlId(enclosures ? "address" : "write", match, to), "primary"),
      );
      return update(
        menuMessage(snapshot, presenterOf(snapshot.match).seatColour(snapshot.seat), {
          question: "Write to whom?",
          lines,
          buttons,
          picture: sheet(snapshot).picture,
        }),
      );
    }),
    address: seatControl((_, snapshot, { args: [to = ""] }) => {
      const { match } = snapshot;
      const { seatLabel, sheet, enclosures } = presenterOf(match);
      const { lines, buttons = [] } = enclosures?.choices(snapshot, to) ?? {};
      return update(
        menuMessage(snapshot, presenterOf(snapshot.match).seatColour(snapshot.seat), {
          question: `What will you send ${seatLabel(to)}?`,
          lines,
          buttons: [button("Write a letter", makeControlId("write", match, to), "primary"), ...buttons],
          back: makeControlId("addressee", match),
          picture: sheet(snapshot).picture,
        }),
      );
    }),
    // Opening the form changes nothing, so an old letter can be answered; the form then carries the present turn.
    async write(call, { matchId, args: [to = EVERYONE] }) {
      const snapshot = await snapshotToPlay(call, { matchId });
      if (!snapshot.ok) return snapshot;
      const { match } = snapshot.value;
      const [title, maxLength] =
        to === EVERYONE
          ? ["To everyone", PROCLAMATION_LENGTH]
          : [`To ${presenterOf(match).seatLabel(to)}`, LETTER_LENGTH];
      return ask(
        modalOf(makeControlId("post", match, to), `${title} · ${match.name}`, [
          { id: "text", label: "Your letter", maxLength },
        ]),
      );
    },
    post: seatControl(async (call, _, press) =>
      answer(await post(call, press, press.args[0] ?? "", press.fields.text ?? "")),
    ),
  },
});

const HINT =
  "I did not pass that on to anyone. To answer a letter, press its **Reply** button or reply to that very message. " +
  "To write a new one use `/send`, and for orders use `/order`. `/help` has more.";

/** A Discord reply to a letter goes to its sender. No other text is ever sent on. */
export async function onText(call: Call, text: string, repliesTo: string | undefined): Promise<Message> {
  const sender = repliesTo && (await call.addresses.senderOf(repliesTo));
  if (!sender) return { content: HINT };
  const sent = await post(call, sender, sender.seat, text);
  return sent.ok ? sent.value : refusalMessage(sent.reason);
}
