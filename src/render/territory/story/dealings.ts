import type { Betrayal, Breach } from "../../../games/territory/diplomacy/diplomacy.ts";
import type { Enclosure, ProposalTerms } from "../../../games/territory/diplomacy/enclosure.ts";
import type { Board } from "../../../games/territory/map/board.ts";
import { makeGoods } from "../../../games/territory/orders/order-text.ts";
import { counted } from "../facts.ts";
import { note, place, say, side } from "./phrases.ts";
import type { Happening, Phrase } from "./story.ts";

export function betrayal(board: Board, { by, victim, region, how }: Betrayal): Happening {
  const [traitor, wronged, where] = [side(by), side(victim), place(board, region)];
  const deeds: Record<Breach | "peace", Phrase> = {
    peace: say`${traitor} broke its peace with ${wronged} at ${where}`,
    trespass: say`${traitor} sent troops into ${where}, which it had agreed with ${wronged} to keep out of`,
    "stayed-home": say`${traitor} did not give the support that it had promised ${wronged} at ${where}`,
    lure: say`${traitor} asked ${wronged} for support in an attack on ${where}, got it, and did not attack`,
  };
  return { kind: "betrayal", headline: deeds[how ?? "peace"] };
}

const CHARGES: Readonly<Record<Breach | "peace", string>> = {
  peace: "breaking their peace",
  trespass: "entering a region that both were to keep out of",
  "stayed-home": "not giving the support that it had promised",
  lure: "asking for support in an attack that it never made",
};

export const denunciation = ({ by, victim, how }: Betrayal): Happening =>
  note(say`${side(victim)} denounced ${side(by)} for ${CHARGES[how ?? "peace"]}`);

function terms(proposal: ProposalTerms): Phrase {
  switch (proposal.type) {
    case "peace":
      return say`peace for ${counted(proposal.turns, "turn")}`;
    case "attack":
      return say`a joint attack on ${side(proposal.target)}`;
    case "demand":
      return say`a tribute of ${makeGoods({ gold: proposal.gold, iron: proposal.iron, food: 0 })}`;
    case "keep-out":
      return say`that both keep out of ${{ place: proposal.region }} for ${counted(proposal.turns, "turn")}`;
    case "support":
      return say`support at ${{ place: proposal.region }} on turn ${proposal.turn}, with at least ${counted(proposal.troops, "troop")}`;
    case "open-maps":
      return ["open maps"];
  }
}

export function enclosed(enclosure: Enclosure): Phrase {
  if (enclosure.type === "close-maps") return ["Ends open maps when this turn ends"];
  if (enclosure.type === "demand") return say`Demands ${terms(enclosure)}`;
  if (enclosure.type === "support") return say`Asks for ${terms(enclosure)}`;
  if (enclosure.type !== "accept" && enclosure.type !== "decline") return say`Proposes ${terms(enclosure)}`;
  const what = enclosure.terms ? terms(enclosure.terms) : "a proposal";
  const asked = enclosure.terms?.type === "support" ? "a request for " : "";
  const proposed = enclosure.terms?.type === "keep-out" ? "a proposal " : "";
  return say`${enclosure.type === "accept" ? "Accepts" : "Declines"} ${asked || proposed}${what}`;
}
