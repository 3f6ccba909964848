interface Seat {
  person?: unknown;
  played: boolean;
  remark?: unknown;
}

/** Notes on each seat whether its person has played this turn. Only a computer's move left a remark. */
export const recordAttendance = (match: { seats: Seat[] }): object => ({
  ...match,
  seats: match.seats.map((seat) => (seat.person && seat.played && !seat.remark ? { ...seat, attended: true } : seat)),
});
