import { type Button, button, makeControlId } from "../controls.ts";

const NO_MATCH = { id: "", turn: 0 };

export const learnButton = (): Button => button("🎓 Learn to play", makeControlId("learn", NO_MATCH), "primary");

export const playButton = (style: "good" | "plain" = "plain"): Button =>
  button("Play against computers", makeControlId("play-computers", NO_MATCH), style);
