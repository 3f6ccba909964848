import { Hono } from "hono";
import { type agentApi, NOT_FOUND } from "./api.ts";
import { responseTo } from "./problem.ts";

/** All that a process serves where it has a gateway. */
export const hostedApp = (api: ReturnType<typeof agentApi>, monitor = new Hono()): Hono =>
  new Hono()
    .route("/", monitor)
    .route("/", api)
    .notFound(() => responseTo(NOT_FOUND));
