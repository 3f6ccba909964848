import { button, makeAddress, makeControlId, modalOf, parseAddress } from "../src/discord/controls.ts";
import { type Answer, ask, type Call, reply, update } from "../src/discord/interactions/command.ts";
import { fromViews } from "../src/discord/interactions/pins.ts";
import { inMatch, seatControl, snapshotToPlay, UNUSABLE } from "../src/discord/interactions/which-match.ts";
import { addresseeReadings, parseAddressees } from "../src/discord/letters/addressees.ts";
import { addressees, longerLists } from "../src/discord/letters/reader-suggestions.ts";
import { replyToAll, sendLetter } from "../src/discord/letters/send-letter.ts";
import type { Message } from "../src/discord/message.ts";
import { CIRCLE, circleKey, circleOf } from "../src/discord/messages/letters.ts";
import { menuMessage } from "../src/discord/messages/menu.ts";
import { playerLabel, presenterOf } from "../src/discord/presenters.ts";
import { listed } from "../src/discord/text/phrases.ts";
import type { SeatId } from "../src/games/game.ts";
import { gameNamed } from "../src/games/registry.ts";
import { ok, type Result, refuse } from "../src/games/result.ts";
import { EVERYONE, readersOnTeam, TEAM } from "../src/match/letters/readers.ts";
import { LETTER_LENGTH, PROCLAMATION_LENGTH } from "../src/match/limits.ts";
import { type Address, presentAt } from "../src/match/seats/occupants.ts";
import type { MatchHeader, SeatSnapshot } from "../src/match/views.ts";

const GROUPS: Record<string, { label: string; note: string }> = {
  [TEAM]: { label: "👥 Team", note: "one letter to all your teammates" },
  [EVERYONE]: { label: "📣 Everyone", note: "a proclamation in the next recap" },
};

/** Whom a button or a form is for. */
async function readersFor({ service }: Call, snapshot: SeatSnapshot, to: string): Promise<Result<Address[]>> {
  const { match, seat } = snapshot;
  if (to === TEAM) return readersOnTeam(match, gameNamed(match.game), seat);
  if (!to.startsWith(CIRCLE)) return ok([parseAddress(to)]);
  const letter = (await service.read.letters(snapshot)).find((it) => it.to === seat && circleKey(it) === to);
  return letter ? ok(circleOf(letter)) : refuse("That letter is not among yours. /send writes a new one.");
}

const answer = (sent: Result<Message>): Answer => (sent.ok ? reply(sent.value) : sent);

const writeTo = (match: MatchHeader, seat: SeatId): string =>
  makeControlId("write", match, makeAddress(presentAt(match, seat)));

export const send = inMatch({
  name: "send",
  description: "Write to other players, or to everyone",
  options: {
    to: {
      description: "A colour, several with commas, team, or everyone",
      required: true,
      list: true,
      suggest: fromViews(addressees, longerLists),
      readings: addresseeReadings,
    },
    text: { description: "Your letter", required: true, maxLength: LETTER_LENGTH, returnOnRefusal: true },
  },
  mismatch: ({ snapshot }) =>
    snapshot.ok && !snapshot.value.out ? Number(snapshot.value.match.terms.press === "none") : UNUSABLE,
  async run(call, { matchId, turn }, { to: typed, text }) {
    const snapshot = await snapshotToPlay(call, { matchId });
    if (!snapshot.ok) return snapshot;
    const to = parseAddressees(snapshot.value, typed);
    return to.ok ? answer(await sendLetter(call, snapshot.value.match, turn, to.value, text)) : to;
  },
  controls: {
    addressee: seatControl((_, snapshot) => {
      const { match } = snapshot;
      const { seatLabel, sheet, enclosures } = presenterOf(match);
      const seats = addressees(snapshot).map(({ text }) => text);
      const lines = seats.map((to) =>
        GROUPS[to] ? `${GROUPS[to].label}: ${GROUPS[to].note}` : playerLabel(match, to),
      );
      const buttons = seats.map((to) =>
        GROUPS[to]
          ? button(GROUPS[to].label, makeControlId("write", match, to), "primary")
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
      const readers = await readersFor(call, snapshot.value, to);
      if (!readers.ok) return readers;
      const who = to === EVERYONE ? to : listed(readers.value.map(({ seat }) => presenterOf(match).seatLabel(seat)));
      const isGroup = readers.value.length > 1;
      const title = `To ${isGroup ? `${readers.value.length} players` : who} · ${match.name}`;
      const maxLength = to === EVERYONE ? PROCLAMATION_LENGTH : LETTER_LENGTH;
      return ask(
        modalOf(makeControlId("post", match, to), title, [
          { id: "text", label: "Your letter", maxLength, ...(isGroup && { placeholder: `To ${who}` }) },
        ]),
      );
    },
    async post(call, { matchId, turn, args: [to = ""], fields: { text = "" } }) {
      const snapshot = await snapshotToPlay(call, { matchId });
      if (!snapshot.ok) return snapshot;
      const readers = await readersFor(call, snapshot.value, to);
      if (!readers.ok) return readers;
      const sender = to.startsWith(CIRCLE) ? replyToAll : sendLetter;
      return answer(await sender(call, snapshot.value.match, turn, readers.value, text));
    },
  },
});
