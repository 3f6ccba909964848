import { DAY, HOUR, MINUTE, SECOND } from "../time/units.ts";

export const LETTER_LENGTH = 1500;
export const PROCLAMATION_LENGTH = 400;
export const CLOSING_LENGTH = 400;
export const PERSONA_LENGTH = 200;
export const LETTERS_A_TURN = 60;
export const LETTERS_A_MINUTE = 12;

/** As many as one message has buttons, so that "which match?" can always be asked. */
export const MATCHES_A_PERSON = 25;

/** As many as the largest lobby seats. */
export const MOST_INVITED = 40;

export const LOBBY_LIFE = 7 * DAY;
/** From the end of the match. */
export const LETTER_LIFE = 30 * DAY;
/** From the end of the match. */
export const CLOSING_TIME = 7 * DAY;

export const CARETAKER_AFTER = 2;
/** Turns that a caretaker plays for someone who has vanished, before their seat is offered to others too. */
export const OFFERED_AFTER = 5;

export const COMINGS_A_TURN = 3;

/** After so many early ends that were put back, a turn runs to its deadline: each sends everyone two messages. */
export const SETBACKS_A_TURN = 3;

export const VOTED_EXTENSIONS = 5;
export const VOTED_PAUSES = 3;
/** By moderators. Players can vote for only the first of a turn. */
export const EXTENSIONS_A_TURN = 3;

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

export const extensionLength = (turnMs: number): number => clamp(turnMs, MINUTE, 3 * DAY);
export const pauseLength = (turnMs: number): number => clamp(7 * turnMs, 10 * MINUTE, 14 * DAY);
export const sleepLength = (turnMs: number): number => clamp(30 * turnMs, HOUR, 30 * DAY);
export const voteLife = (turnMs: number): number => Math.max(2 * turnMs, 10 * MINUTE);

/** A view that takes no longer than this to go out costs its turn nothing worth a notice to everyone. */
export const viewGrace = (turnMs: number): number => clamp(turnMs / 10, 5 * SECOND, 15 * MINUTE);

/** A gap in service up to this long, as in a deploy, is given back without a word. */
export const UNMENTIONED_GAP = 150 * SECOND;
export const HOLD_LIFE = 30 * DAY;
