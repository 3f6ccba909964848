import { type Answer, ask, type Call, reply, update } from "../src/discord/command.ts";
import { button, makeControlId, modalOf } from "../src/discord/controls.ts";
import { quoted } from "../src/discord/escape.ts";
import { menuMessage } from "../src/discord/menu.ts";
import type { Message } from "../src/discord/message.ts";
import { playerLabel, presenterOf } from "../src/discord/presenters.ts";
import { refusalMessage } from "../src/discord/refusal.ts";
import type { SeatId } from "../src/games/game.ts";
import { ok, type Result } from "../src/games/result.ts";
import { EVERYONE } from "../src/match/letters.ts";
import { LETTER_LENGTH, PROCLAMATION_LENGTH } from "../src/match/limits.ts";
import type { Brief } from "../src/match/views.ts";
import { fromViews, type Suggestion } from "./pins.ts";
import { otherPlayers, parsePlayer } from "./players.ts";
import { atSeat, briefToPlay, seatControl, type Target } from "./which-match.ts";

function addressees(brief: Brief): Suggestion[] {
  const { press } = brief.match.terms;
  if (press === "none") return [];
  return [
    ...(press === "public" ? [] : otherPlayers(brief)),
    { text: EVERYONE, note: "a proclamation in the next recap" },
  ];
}

const parseAddressee = (brief: Brief, typed: string): Result<SeatId> =>
  /^@?(all|every ?(one|body))$/i.test(typed.trim()) ? ok(EVERYONE) : parsePlayer(brief, typed);

async function post(
  { service, person }: Call,
  { matchId, turn }: Target,
  to: SeatId,
  text: string,
): Promise<Result<Message>> {
  const played = await service.play(matchId, { type: "send", by: person.id, turn, to, text });
  if (!played.ok) return played;
  const { match } = played.value.brief;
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
    text: { description: "Your letter", required: true, maxLength: LETTER_LENGTH, precious: true },
  },
  misfit: ({ match }) => Number(match.terms.press === "none"),
  async run(call, brief, { to: typed, text }, target) {
    // Where nobody can be written to, that is the cause to name, not a misspelt addressee.
    const to = brief.match.terms.press === "none" ? ok(EVERYONE) : parseAddressee(brief, typed);
    return to.ok ? answer(await post(call, target, to.value, text)) : to;
  },
  controls: {
    addressee: seatControl((_, brief) => {
      const { match } = brief;
      const { seatLabel, sheet, enclosures } = presenterOf(match);
      const seats = addressees(brief).map(({ text }) => text);
      const lines = seats.map((to) =>
        to === EVERYONE ? "📣 Everyone: a proclamation in the next recap" : playerLabel(match, to),
      );
      const buttons = seats.map((to) =>
        to === EVERYONE
          ? button("📣 Everyone", makeControlId("write", match, to), "primary")
          : button(seatLabel(to), makeControlId(enclosures ? "address" : "write", match, to), "primary"),
      );
      return update(menuMessage(brief, { question: "Write to whom?", lines, buttons, picture: sheet(brief).picture }));
    }),
    address: seatControl((_, brief, { args: [to = ""] }) => {
      const { match } = brief;
      const { seatLabel, sheet, enclosures } = presenterOf(match);
      const { lines, buttons = [] } = enclosures?.choices(brief, to) ?? {};
      return update(
        menuMessage(brief, {
          question: `What will you send ${seatLabel(to)}?`,
          lines,
          buttons: [button("Write a letter", makeControlId("write", match, to), "primary"), ...buttons],
          back: makeControlId("addressee", match),
          picture: sheet(brief).picture,
        }),
      );
    }),
    // Opening the form changes nothing, so an old letter can be answered; the form then carries the present turn.
    async write(call, { matchId, args: [to = EVERYONE] }) {
      const brief = await briefToPlay(call, { matchId });
      if (!brief.ok) return brief;
      const { match } = brief.value;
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
