import { readLetters, sendLetter } from "./letter-operations.ts";
import type { Operation } from "./operation.ts";
import { getRules, getView, submitOrders, wait } from "./turn-operations.ts";

/** The one list: the routes, their OpenAPI description and the MCP tools all come from it. */
export const operations: readonly Operation[] = [getRules, getView, wait, submitOrders, readLetters, sendLetter];

export const ABOUT = {
  title: "Fogbound",
  version: "1",
  description:
    "You play one seat of one match. Read the rules once. Then each turn: wait, read your letters, and submit orders for that turn, until the match ends.",
};
