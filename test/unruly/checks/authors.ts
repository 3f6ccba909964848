import { NAMES } from "../people.ts";
import { CHANNEL } from "../screens.ts";

const HEADING = /(?:From|a letter from|(To)|📣) [^\n(]*\(([^)\n]*)\)[^\n]*\n> (word\d+)\./gu;

/** Each text stands under its writer's name, reaches the person that it was written to, and reaches nobody else. */
export function authors({ world, fault, meet }) {
  const written = new Map();
  const muted = new Set();
  const holderOf = (seat) => world.players.find((name) => world.seatOf(name) === seat);

  function note({ kind, by, event }, turn) {
    if (kind === "mute") muted[event.muted ? "add" : "delete"](`${by} ${event.seat}`);
    if (kind === "take" && !written.has(by)) {
      for (const name of NAMES) muted.delete(`${name} ${world.seatOf(by)}`);
    }
    if (kind === "take" || kind === "start") for (const name of world.players) written.set(name, {});
    if (kind === "take") for (const pair of muted) if (pair.startsWith(by)) muted.delete(pair);
    if (event?.type !== "send") return;
    const reader = event.to === "everyone" ? CHANNEL : holderOf(event.to);
    const isMuted = muted.has(`${reader} ${world.seatOf(by)}`);
    if (isMuted) meet("a muted letter");
    const due = turn + Number(world.match.terms.press === "turn");
    written.set(event.text.slice(0, -1), { by, reader, isMuted, due, seat: world.seatOf(by) });
  }

  function read(reader, where, text) {
    const headed = [...text.matchAll(HEADING)];
    if (headed.length !== (text.match(/^> word\d+\./gm) ?? []).length)
      fault("author", `${where} has a text with no name`);
    for (const [, isSent, name, word] of headed) {
      const letter = written.get(word);
      const meant = isSent ? letter.reader : letter.by;
      meet(holderOf(letter.seat) === letter.by ? "a text read" : "a leaver's text read");
      if (meant && !name.includes(meant))
        fault("author", `${where} has ${word} ${isSent ? "to" : "from"} ${name}, not ${meant}`);
      const mayRead =
        letter.reader === CHANNEL || (isSent ? reader === letter.by : reader === letter.reader && !letter.isMuted);
      if (!mayRead) fault("reader", `${where} has ${word}, from ${letter.by} to ${letter.reader}`);
    }
  }

  return ({ step, sent, turn, seats = {} }) => {
    note(step, turn);
    for (const { to, text } of sent) read(to, `a message to ${to}`, text);
    for (const [name, { map, inbox }] of Object.entries(seats)) {
      read(name, `${name}'s /map`, map);
      read(name, `${name}'s /inbox`, inbox);
    }
    for (const [word, letter] of written) {
      if (!(letter.reader in seats) || letter.isMuted || letter.hasCome) continue;
      letter.hasCome = seats[letter.reader].inbox.includes(`> ${word}.`);
      if (letter.hasCome !== letter.due <= turn)
        fault("arrival", `${word} is due in turn ${letter.due}, and it is ${turn}`);
    }
  };
}
