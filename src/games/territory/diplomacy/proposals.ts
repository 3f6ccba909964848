import { ok, type Result, refuse } from "../../result.ts";
import { MAX_PROPOSALS } from "../limits.ts";
import { parseRegion } from "../orders/names.ts";
import { at } from "../position.ts";
import type { Colour } from "../rules.ts";
import type { State } from "../state.ts";
import { type Filed, hasLapsed, isBetween, isReplaced, knownTo } from "./diplomacy.ts";
import type { Enclosure, ProposalTerms } from "./enclosure.ts";
import { flawIn, isIn, type Route } from "./flaws.ts";

type Enclosed = Result<{ state: State; enclosure: Enclosure }>;

const IDS_A_TURN = 10;

const withProposals = (state: State, proposals: Filed[]): State => ({
  ...state,
  diplomacy: { proposals, betrayals: state.diplomacy?.betrayals ?? [] },
});

function propose(state: State, route: Route, terms: ProposalTerms): Enclosed {
  const flaw = flawIn(state, route, terms);
  if (flaw) return refuse(flaw);
  const { turn } = state.position;
  const { from, to } = route;
  const proposals = state.diplomacy?.proposals ?? [];
  const sent = knownTo(from, proposals, turn).filter((old) => old.from === from && old.to === to && old.turn === turn);
  const own = sent.filter(({ voided }) => !voided);
  const last = own.findLast((old) => old.terms.type === terms.type);
  if (last && !last.answer && JSON.stringify(last.terms) === JSON.stringify(terms)) {
    return refuse(`You have already proposed that to ${to} this turn. Wait for their answer.`);
  }
  if (own.length >= MAX_PROPOSALS) {
    return refuse(`You have made ${to} ${MAX_PROPOSALS} proposals, the most in a turn. You can make more next turn.`);
  }
  if (sent.length >= IDS_A_TURN)
    return refuse(`No more proposals to ${to} fit in this turn. You can make more next turn.`);
  const id = turn * IDS_A_TURN + sent.length + 1;
  return ok({
    state: withProposals(state, [...proposals, { id, ...route, terms, turn }]),
    enclosure: { ...terms, id },
  });
}

function answer(state: State, { from, to, arrives }: Route, type: "accept" | "decline", id: number): Enclosed {
  const { turn } = state.position;
  const proposals = state.diplomacy?.proposals ?? [];
  const known = knownTo(from, proposals, turn);
  const filed = known.find((made) => made.from === to && made.id === id);
  if (filed?.answer) return refuse(`You have already ${filed.answer.accept ? "accepted" : "declined"} that proposal.`);
  if (!filed || hasLapsed(filed, turn)) {
    return refuse(
      `No such proposal from ${to} is open: one lapses after the turn that follows it. Make your own instead.`,
    );
  }
  if (filed.voided)
    return refuse("That proposal no longer stands: a seat has changed hands since. Make your own instead.");
  if (isReplaced(filed, known)) return refuse(`That proposal no longer stands: ${to} has moved on to other terms.`);
  if (type === "accept" && filed.terms.type === "support" && filed.terms.turn < arrives)
    return refuse(`That asked for support in turn ${filed.terms.turn}, so it is too late to accept.`);
  const answered = { ...filed, answer: { accept: type === "accept", arrives } };
  const updated = proposals.map((old) => (old === filed ? answered : old));
  return ok({ state: withProposals(state, updated), enclosure: { type, id, terms: filed.terms } });
}

function closeMaps(state: State, { from, to }: Route): Enclosed {
  const proposals = state.diplomacy?.proposals ?? [];
  const open = knownTo(from, proposals, state.position.turn).filter(
    (filed) => filed.terms.type === "open-maps" && filed.answer?.accept && isBetween(filed, from, to),
  );
  if (open.length === 0) return refuse(`Your maps are not open to ${to}.`);
  if (open.every(({ closedBy }) => closedBy?.includes(from)))
    return refuse(`You have already closed your maps to ${to}: that takes effect when this turn ends.`);
  const closed = proposals.map((old) =>
    open.includes(old) ? { ...old, closedBy: [...(old.closedBy ?? []), from] } : old,
  );
  return ok({ state: withProposals(state, closed), enclosure: { type: "close-maps" } });
}

/** Those that await an answer were between two people. A pact is the seat's, since its partner relies on it. */
export function voidProposals(state: State, seat: Colour): State {
  if (!state.diplomacy) return state;
  return withProposals(
    state,
    state.diplomacy.proposals.map((filed) =>
      !filed.answer && [filed.from, filed.to].includes(seat) ? { ...filed, voided: true } : filed,
    ),
  );
}

export function enclose(state: State, route: Route, enclosure: Enclosure): Enclosed {
  if (state.ending) return refuse("This match is over, so there is nothing left to agree on.");
  if (route.from === route.to) return refuse("A proposal needs another player.");
  const gone = [route.from, route.to].find((colour) => !isIn(state, colour));
  if (gone) return refuse(`${gone} is out, and makes no more pacts.`);
  if (enclosure.type === "accept" || enclosure.type === "decline")
    return answer(state, route, enclosure.type, enclosure.id);
  if (enclosure.type === "close-maps") return closeMaps(state, route);
  if (!("region" in enclosure)) return propose(state, route, enclosure);
  const region = parseRegion(enclosure.region, state.board);
  return region.ok ? propose(state, route, { ...enclosure, region: at(state.board, region.value).name }) : region;
}
