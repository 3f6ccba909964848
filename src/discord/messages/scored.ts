import type { MatchHeader } from "../../match/views.ts";

const NOTES = {
  leaving: "In its league you score nothing for this table, but stay in. `/league leave` drops out.",
  substitute: "It is a league's table, at which a substitute scores nothing.",
  holiday:
    "A holiday ends with this table. To sit out its league's next rounds, use `/league leave`, and sign up again later.",
};

/** What something means for the league, at one of its tables. */
export const leagueNote = ({ openedBy }: MatchHeader, about: keyof typeof NOTES): string[] =>
  openedBy?.scored ? [`🏆 ${NOTES[about]}`] : [];
