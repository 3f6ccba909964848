import { presenterOf } from "../../src/discord/presenters.ts";
import { conquest } from "../../src/games/conquest/game.ts";
import { territory } from "../../src/games/territory/game.ts";
import { newMatch } from "../../src/match/seats/lobby.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/time/units.ts";
import { CHANNEL } from "./screens.ts";
import { World } from "./world.ts";

/** A person's id is their name. None is part of another, or of anything that the bot says. */
export const NAMES = ["Ann", "Ben", "Cyd", "Dov", "Eve", "Fay", "Gus"];
export const MODERATOR = "Mod";

const NIGHT = { from: 23 * 60, to: 7 * 60 };
const ZONES = ["Europe/Berlin", "America/New_York", "Australia/Sydney"];
const PACES = [
  { turnMs: MINUTE },
  { turnMs: 10 * MINUTE },
  { turnMs: 9 * HOUR },
  { turnMs: DAY },
  { turnMs: 8 * HOUR, schedule: { zone: "America/New_York", quiet: NIGHT } },
  { turnMs: DAY, schedule: { zone: "Europe/Berlin", time: 20 * 60, skip: [6, 7] } },
];
const SIZES = [{ teams: "2v2" }, { players: "2", length: "8" }, { teams: "3v3" }, {}, { players: "8" }, {}, {}];
const MOTIONS = ["extend", "extend", "extend", "pause", "pause", "resume", "resume", "resume", "draw", "cancel"];

/** A lobby with its people in it, and the steps that they then take. */
export function gather(seed, random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const upTo = (most) => 1 + Math.floor(random() * most);
  const game = random() < 0.7 ? territory : conquest;
  const typed =
    game === conquest
      ? { team: "3", points: "3", cells: "2", stages: "12" }
      : { fog: pick(["standard", "deep"]), ...pick(SIZES) };
  const pace = pick(PACES);
  const terms = {
    ...pace,
    fixed: random() < 0.15,
    press: pick(["live", "live", "turn", "turn", "public", "none"]),
    ownHours: pace.turnMs >= HOUR,
    caretakerAfter: upTo(2),
  };
  const { value: options } = presenterOf({ game: game.id }).parseOptions(typed);
  const place = { id: seed, guildId: "guild", channelId: CHANNEL, hostId: NAMES[0], filler: "scripted" };
  const now = Date.UTC(2027, 2, 1) + Math.floor(random() * 365 * DAY);
  const world = new World({ match: newMatch({ ...place, seed, options, terms }, game, now), game, now });

  const someHours = () => ({ zone: pick(ZONES), hours: NIGHT });
  const quiet = Object.fromEntries(NAMES.flatMap((name) => (random() < 0.25 ? [[name, someHours()]] : [])));
  const closed = new Set(NAMES.filter(() => random() < 0.1));
  const vanished = new Set();
  const joiner = (id) => ({ id, name: id, ...(quiet[id] && { reminders: { quiet: quiet[id] } }) });
  for (const name of NAMES.slice(0, pick([1, 2, 2, 3, 3, 4, 4, 6]))) world.run({ type: "join", person: joiner(name) });

  const toggle = (set, by) => void (set.delete(by) || set.add(by));
  const viewOf = (by) => game.view(world.match.state, world.seatOf(by));
  const rival = (by) => world.seatOf(pick(world.players.filter((other) => other !== by))) ?? pick(world.match.seats).id;
  const act = (action) => ({ type: "act", action });
  let words = 0;

  function orderText(by) {
    const { board, regions, seat, iron } = viewOf(by);
    const from = pick(board.filter((_, id) => regions[id].owner === seat));
    const to = board[pick(from.neighbours)].name;
    return pick([
      `deploy ${upTo(iron + 4)} ${from.name}`,
      `deploy all ${from.name}\nmove all ${from.name} to ${to}`,
      `move ${upTo(6)} ${from.name} to ${to}`,
      `develop ${from.name}`,
      `spy ${to}`,
    ]);
  }

  function offer(by) {
    const goods = { gold: 0, iron: 0, food: 0 };
    const [gold, iron] = [
      { ...goods, gold: upTo(2) },
      { ...goods, iron: upTo(4) },
    ];
    const [give, get] = random() < 0.7 ? [gold, iron] : [iron, gold];
    return act({ type: "put", order: { type: "trade", partner: rival(by), give, get } });
  }

  function answer(by) {
    const open = pick(viewOf(by).offers.filter(({ to, status }) => to === world.seatOf(by) && status === "open"));
    return open && act({ type: "answer", from: open.from, number: open.number, accept: random() < 0.5 });
  }

  const remove = (order) => order && act({ type: "remove", order });
  const proposals = () => world.match.rulings.proposed;
  const ruling = (by, motions) => ({ type: "moderate", by, guildId: "guild", motion: pick(motions) });

  const inGame = {
    territory: [
      ["order", 12, (by) => act({ type: "add", text: orderText(by) })],
      ["typo", 1.5, (by) => act({ type: "add", text: `deplyo 2 ${viewOf(by).board[0].name}` })],
      ["remove", 2, (by) => remove(pick(viewOf(by).draft))],
      ["offer", 8, offer],
      ["answer", 14, answer],
      ["ready", 14, () => ({ type: "ready", ready: true })],
      ["unready", 2, () => ({ type: "ready", ready: false })],
      ["letter", 7, (by) => ({ type: "send", to: rival(by), text: `word${++words}.` })],
      ["proclamation", 3, () => ({ type: "send", to: "everyone", text: `word${++words}.` })],
      ["mute", 2.5, (by) => ({ type: "mute", seat: rival(by), muted: random() < 0.75 })],
    ],
    conquest: [["ballot", 30, () => act({ vote: pick(["attack", "hold"]) })]],
  };
  const whims = [
    ...inGame[game.id],
    ["away", 3, () => ({ type: "away", away: true })],
    ["back", 1, () => ({ type: "away", away: false })],
    [
      "vote",
      8,
      () => ({ type: "vote", motion: pick([...MOTIONS, ...proposals(), ...proposals()]), yes: random() < 0.9 }),
    ],
    ["proposal", 1, (by) => ruling(by, ["extend", "pause", "resolve", `replace:${rival(by)}`])],
    ["leave", 1.5, () => (world.players.length > 1 || random() < 0.2 ? { type: "leave" } : undefined)],
    [
      "hours",
      0.7,
      (by) => ({ type: "reminders", reminders: { quiet: Object.assign(quiet, { [by]: someHours() })[by] } }),
    ],
    ["vanish", 1.5, (by) => toggle(vanished, by)],
    ["dms", 0.7, (by) => toggle(closed, by)],
  ];
  const deck = whims.flatMap((whim) => Array(Math.round(10 * whim[1])).fill(whim));

  /** An `event` of somebody's, or time that passes: a `wait`, or a `gap` in service. */
  function nextStep() {
    const { turn, seats, halt } = world.match;
    const roll = random();
    if (roll < 0.12)
      return { kind: "wait", ms: Math.ceil(terms.turnMs * random() * pick([0.002, 0.3, 1, halt ? 30 : 2])) };
    if (roll < 0.15) return { kind: "gap", ms: pick([40 * SECOND, 19 * MINUTE, 2 * HOUR]) };
    if (roll < 0.18) {
      const motions = halt ? ["resume"] : ["extend", "pause", "resolve", `replace:${pick(seats).id}`];
      return { kind: "ruling", by: MODERATOR, event: ruling(MODERATOR, motions) };
    }
    const outsider = pick(NAMES.filter((name) => !world.seatOf(name)));
    if (roll < 0.3 && seats.some(({ offered }) => offered))
      return { kind: "take", by: outsider, event: { type: "take-seat", person: joiner(outsider) } };
    const by = pick(world.players);
    if (!by || vanished.has(by)) {
      if (random() < 0.03) vanished.delete(by);
      return nextStep();
    }
    const [kind, , make] = pick(deck);
    const event = make(by);
    // Nobody ends a match alone on a whim, or few would last.
    const isRash = ["draw", "cancel"].includes(event?.motion) && world.players.length === 1 && random() < 0.8;
    return event && !isRash ? { kind, by, event: { ...event, by, turn } } : nextStep();
  }

  return { world, quiet, closed, nextStep };
}
