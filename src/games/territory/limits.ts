/** Characters of order text in one edit. */
export const MAX_ORDER_TEXT = 2000;
/** Characters of a whole draft, rewritten at once: room for the longest that `MAX_ORDERS` allows. */
export const MAX_DRAFT_TEXT = 4000;
export const MAX_ORDERS = 60;
/** To one partner in one turn. */
export const MAX_OFFERS = 5;
/** To one player in one turn. */
export const MAX_PROPOSALS = 5;
export const MAX_PEACE_TURNS = 10;
/** How many turns past the earliest one support can be asked for. */
export const MAX_SUPPORT_NOTICE = 3;
/** Of gold or of iron. */
export const MAX_DEMAND = 99;
/** Of troops or of one resource, in an order or a scenario. */
export const MAX_AMOUNT = 9999;

export const MAX_SCENARIO_BYTES = 10_000_000;
export const MAX_SCENARIOS = 5000;
export const MAX_SCENARIO_REGIONS = 500;
export const MAX_NAME_LENGTH = 30;
