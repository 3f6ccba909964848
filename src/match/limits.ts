export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const SHORTEST_TURN = 10 * SECOND;
export const LONGEST_TURN = 14 * DAY;

export const LETTER_LENGTH = 1500;
export const PROCLAMATION_LENGTH = 400;
export const PERSONA_LENGTH = 200;
export const LETTERS_A_TURN = 60;
export const LETTERS_A_MINUTE = 12;

/** As many as one message has buttons, so that "which match?" can always be asked. */
export const MATCHES_A_PERSON = 25;
