import { type Button, button, makeControlId, rowsOf } from "../src/discord/controls.ts";
import { type Answer, type Call, update } from "../src/discord/interactions/command.ts";
import { atSeat, snapshotToPlay } from "../src/discord/interactions/which-match.ts";
import { catchUpLines } from "../src/discord/messages/catch-up.ts";
import { clockLine } from "../src/discord/messages/clock.ts";
import { leagueNote } from "../src/discord/messages/scored.ts";
import { presenterOf } from "../src/discord/presenters.ts";
import { listed } from "../src/discord/text/phrases.ts";
import { refuse } from "../src/games/result.ts";
import type { SeatSnapshot } from "../src/match/views.ts";

const wouldChange = (snapshot: SeatSnapshot, away: boolean): boolean =>
  away ? snapshot.away !== "holiday" : snapshot.away !== undefined;

async function stillToChange({ service, person }: Call, away: boolean): Promise<SeatSnapshot[]> {
  return (await service.read.matchesOf(person.id)).flatMap(({ snapshot }) =>
    snapshot.ok && !snapshot.value.out && wouldChange(snapshot.value, away) ? snapshot.value : [],
  );
}

function wording(snapshot: SeatSnapshot, away: boolean): string {
  const { match } = snapshot;
  const { turn } = presenterOf(match).words;
  if (!away)
    return [`You play **${match.name}** yourself again. ${clockLine(match)}`, ...catchUpLines(snapshot)].join("\n");
  return [
    `🧳 A caretaker plays for you in **${match.name}**, in each ${turn} that you have not played yourself.`,
    "It never reads your letters. Your next move takes the seat back, and so does `/away back:True`.",
    ...leagueNote(match, "holiday"),
    ...(match.halt ? [clockLine(match)] : []),
  ].join("\n");
}

const backButton = ({ match }: SeatSnapshot, label: string, ...all: string[]): Button =>
  button(label, makeControlId("away", match, "no", ...all), "good");

async function setAway(call: Call, before: SeatSnapshot, away: boolean): Promise<Answer> {
  const { id, name } = before.match;
  if (!away && !before.away) return refuse(`No caretaker plays for you in ${name}, so nothing was changed.`);
  const played = await call.service.play(id, { type: "away", by: call.person.id, away });
  if (!played.ok) return played;
  const { snapshot } = played.value;
  const others = (await stillToChange(call, away)).length > 0;
  const everywhere = away
    ? button("Away from all my matches", makeControlId("away", snapshot.match, "yes", "all"))
    : backButton(snapshot, "Back in all my matches", "all");
  const next = away
    ? backButton(snapshot, "I'm back")
    : button("My turn", makeControlId("my-turn", snapshot.match), "primary");
  return update({ content: wording(snapshot, away), rows: rowsOf([next, ...(others ? [everywhere] : [])]) });
}

async function setAwayEverywhere(call: Call, away: boolean): Promise<Answer> {
  const changed: SeatSnapshot[] = [];
  for (const { match } of await stillToChange(call, away)) {
    const played = await call.service.play(match.id, { type: "away", by: call.person.id, away });
    if (played.ok) changed.push(played.value.snapshot);
  }
  const [first] = changed;
  if (!first) return refuse("That is already so in all your matches, so nothing was changed.");
  const names = listed(changed.map(({ match }) => `**${match.name}**${match.halt?.kind === "asleep" ? " 💤" : ""}`));
  if (!away) return update({ content: `You play ${names} yourself again. \`/match list\` shows what is waiting.` });
  return update({
    content: `🧳 A caretaker plays for you in ${names} too. \`/match list\` shows when any that sleeps would close.`,
    rows: rowsOf([backButton(first, "Back in all my matches", "all")]),
  });
}

export const away = atSeat({
  name: "away",
  description: "Have a caretaker play for you while you are away",
  options: { back: { description: "Take your seat back", type: "boolean" } },
  mismatch: (snapshot, { back }) => Number(!wouldChange(snapshot, back !== "true")),
  run: (call, snapshot, { back }) => setAway(call, snapshot, back !== "true"),
  controls: {
    // A holiday outlasts turns, so the way back works in any.
    async away(call, { matchId, turn, args: [wanted, all] }) {
      if (all && wanted === "no") return setAwayEverywhere(call, false);
      const snapshot = await snapshotToPlay(call, { matchId, ...(all && { turn }) });
      if (!snapshot.ok) return snapshot;
      return all ? setAwayEverywhere(call, true) : setAway(call, snapshot.value, false);
    },
  },
});
