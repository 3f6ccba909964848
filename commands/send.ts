import { button, makeAddress, makeControlId, modalOf, parseAddress } from "../src/discord/controls.ts";
import { type Answer, ask, reply, update } from "../src/discord/interactions/command.ts";
import { fromViews, type Suggestion } from "../src/discord/interactions/pins.ts";
import { otherPlayers, parsePlayer } from "../src/discord/interactions/players.ts";
import { addresseeReadings } from "../src/discord/interactions/readings.ts";
import { sendLetter } from "../src/discord/interactions/send-letter.ts";
import { atSeat, seatControl, snapshotToPlay } from "../src/discord/interactions/which-match.ts";
import type { Message } from "../src/discord/message.ts";
import { menuMessage } from "../src/discord/messages/menu.ts";
import { playerLabel, presenterOf } from "../src/discord/presenters.ts";
import type { SeatId } from "../src/games/game.ts";
import { ok, type Result } from "../src/games/result.ts";
import { EVERYONE } from "../src/match/letters/letters.ts";
import { LETTER_LENGTH, PROCLAMATION_LENGTH } from "../src/match/limits.ts";
import { presentAt } from "../src/match/seats/occupants.ts";
import type { MatchHeader, SeatSnapshot } from "../src/match/views.ts";

function addressees(snapshot: SeatSnapshot): Suggestion[] {
  const { press } = snapshot.match.terms;
  if (press === "none") return [];
  return [
    ...(press === "public" ? [] : otherPlayers(snapshot)),
    { text: EVERYONE, note: "a proclamation in the next recap" },
  ];
}

function parseAddressee(snapshot: SeatSnapshot, typed: string): Result<SeatId> {
  // Where nobody can be written to, that is the cause to name, not a misspelt addressee.
  return snapshot.match.terms.press === "none" || typed === EVERYONE ? ok(EVERYONE) : parsePlayer(snapshot, typed);
}

const answer = (sent: Result<Message>): Answer => (sent.ok ? reply(sent.value) : sent);

const writeTo = (match: MatchHeader, seat: SeatId): string =>
  makeControlId("write", match, makeAddress(presentAt(match, seat)));

export const send = atSeat({
  name: "send",
  description: "Write to another player, or to everyone",
  options: {
    to: {
      description: "A colour, or everyone",
      required: true,
      suggest: fromViews(addressees),
      readings: addresseeReadings,
    },
    text: { description: "Your letter", required: true, maxLength: LETTER_LENGTH, returnOnRefusal: true },
  },
  mismatch: ({ match }) => Number(match.terms.press === "none"),
  async run(call, snapshot, { to: typed, text }, target) {
    const to = parseAddressee(snapshot, typed);
    return to.ok
      ? answer(await sendLetter(call, snapshot.match, target.turn, presentAt(snapshot.match, to.value), text))
      : to;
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
          : button(seatLabel(to), enclosures ? makeControlId("address", match, to) : writeTo(match, to), "primary"),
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
          buttons: [button("Write a letter", writeTo(match, to), "primary"), ...buttons],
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
      const address = parseAddress(to);
      const [title, maxLength] =
        to === EVERYONE
          ? ["To everyone", PROCLAMATION_LENGTH]
          : [`To ${presenterOf(match).seatLabel(address.seat)}`, LETTER_LENGTH];
      return ask(
        modalOf(makeControlId("post", match, to), `${title} · ${match.name}`, [
          { id: "text", label: "Your letter", maxLength },
        ]),
      );
    },
    post: seatControl(async (call, { match }, { turn, args: [to = ""], fields: { text = "" } }) =>
      answer(await sendLetter(call, match, turn, parseAddress(to), text)),
    ),
  },
});
