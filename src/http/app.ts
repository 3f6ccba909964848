import { Hono } from "hono";
import { type agentApi, NOT_FOUND } from "./api.ts";
import { responseTo } from "./problem.ts";

/** All that a hosted process serves. */
export const hostedApp = (api: ReturnType<typeof agentApi>): Hono =>
  new Hono().route("/", api).notFound(() => responseTo(NOT_FOUND));
