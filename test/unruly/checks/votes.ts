import { CHANNEL } from "../screens.ts";
import { hasCaretaker } from "./readiness.ts";

const votesOn = ({ vote }) => [...vote.matchAll(/^\*\*([^*]+)\*\*: .*You voted for it/gm)].map(([, title]) => title);

/** How the channel hears that a motion was carried out, or has no point any more. */
const SETTLED = {
  Extend: /was given more time/,
  Pause: /was paused/,
  Resume: /was resumed|pause of .* has run out/,
  End: /was moved on early/,
  Replace: /was taken out|has left|has taken a seat/,
};

/** A vote stays on its panel until it is withdrawn, carried or said to have lapsed, and each one there is counted. */
export const votes =
  ({ world, fault, meet }) =>
  ({ step, sent, isOn, seats }, before) => {
    if (!isOn) return;
    const hears = (name, words) => sent.some(({ to, text }) => to === name && words?.test(text));
    for (const [name, own] of Object.entries(seats)) {
      const gone =
        name in before.seats ? votesOn(before.seats[name]).filter((title) => !votesOn(own).includes(title)) : [];
      for (const title of gone) {
        if ((step.by === name && step.event.yes === false) || before.unreachable.includes(name)) continue;
        if (hears(name, new RegExp(`${title}.* has lapsed`))) meet("a vote lapsed");
        else if (hears(CHANNEL, SETTLED[title.split(" ")[0]])) meet("a vote carried");
        else fault("vote vanished", `${name}'s for ${title} went after ${step.kind}, without a word`);
      }
    }
    for (const title of ["Extend", "Pause", "Resume"]) {
      const all = Object.values(seats);
      const ayes = all.filter((own) => votesOn(own).includes(title));
      const here = all.filter((own) => ayes.includes(own) || !hasCaretaker(own));
      if (ayes.some(hasCaretaker)) meet("a vote from a holiday");
      const isOpen = title === "Resume" ? world.match.halt?.kind === "paused" : !world.match.halt;
      if (isOpen && 2 * ayes.length > here.length)
        fault("vote not counted", `${ayes.length} of the ${here.length} who are here voted for ${title}`);
    }
  };

/** Only a vote, a ruling or the clock ends a match, and everyone with a seat hears of it. */
export const endings =
  ({ world, fault, meet }) =>
  ({ step, sent, isOn, players }, before) => {
    if (isOn) return;
    meet(`ended by ${step.kind}`);
    if (!["vote", "proposal", "ruling", "clock"].includes(step.kind))
      fault("hidden result", `${step.by}'s ${step.kind} ended the match`);
    for (const { person } of world.match.seats) {
      if (!person || before.unreachable.includes(person.id)) continue;
      if (!players.includes(person.id)) meet("an end told to one who is out");
      if (!sent.some(({ to, text }) => to === person.id && /is over|was cancelled|was closed/.test(text)))
        fault("end not told", `${person.id} never hears that it is over`);
    }
  };
