import type { VNode } from "preact";
import type { Colour } from "../../../games/territory/rules.ts";
import { EMBLEM_SHAPES } from "../../emblems.ts";
import { SIDES } from "../sides.ts";
import type { Phrase } from "../story/story.ts";

export const Emblem = ({ colour }: { colour: Colour }): VNode => (
  <svg class="emblem" viewBox="-14.5 -14.5 29 29" aria-hidden="true">
    <path d={EMBLEM_SHAPES[SIDES[colour].emblem]} fill={SIDES[colour].hex} />
  </svg>
);

export const SideName = ({ colour }: { colour: Colour }): VNode => (
  <b class="side">
    <Emblem colour={colour} />
    {SIDES[colour].name}
  </b>
);

export const Words = ({ phrase }: { phrase: Phrase }): VNode => (
  <>
    {phrase.map((piece) => {
      if (typeof piece === "string") return piece;
      return "side" in piece ? <SideName colour={piece.side} /> : <bdi class="place">{piece.place}</bdi>;
    })}
  </>
);

const ICONS = {
  back: "M15 5L8 12L15 19",
  on: "M9 5L16 12L9 19",
  play: "M8 5L19 12L8 19Z",
  pause: "M8 5V19M16 5V19",
  open: "M2 12Q12 -1 22 12Q12 25 2 12ZM9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0 -5 0",
  public: "M10 3L8 21M16 3L14 21M4 9H21M3 15H20",
  taken: "M4 4L20 20M20 4L4 20M13 19L19 13M5 13L11 19",
  held: "M12 3L20 6Q20 17 12 21Q4 17 4 6Z",
  betrayal: "M12 2V7M7 7H17M9.5 7V15L12 22L14.5 15V7",
  note: "M11 12a1 1 0 1 0 2 0a1 1 0 1 0 -2 0",
};

export const Icon = ({ name }: { name: keyof typeof ICONS }): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
