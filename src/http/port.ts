import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { Complaint } from "../complaint.ts";
import { problem, responseTo } from "./problem.ts";

interface App {
  fetch(request: Request, env: unknown): Response | Promise<Response>;
}

export interface Port {
  number: number;
  /** How this machine reaches it. */
  url: string;
  serve(app: App): void;
  /** Hangs up on everyone, which ends their waits, and resolves once what they had asked is done. */
  close(): Promise<void>;
}

const STARTING = problem("starting", "Fogbound is starting: try again in a moment.", { "Retry-After": "1" });

function complaintAbout(host: string, port: number, { code }: NodeJS.ErrnoException): Complaint {
  if (code !== "EADDRINUSE" && code !== "EACCES") {
    return new Complaint(`Cannot listen on ${host} (${code}): set HTTP_HOST to an address of this machine.`);
  }
  const trouble = code === "EADDRINUSE" ? "is taken" : `cannot be opened (${code})`;
  return new Complaint(`Port ${port} ${trouble}: set HTTP_PORT to another, or to 0 for any free one.`);
}

/** Opened before anything else, so that a taken port leaves nothing to undo. */
export async function openPort(host: string, port: number): Promise<Port> {
  let app: App = { fetch: () => responseTo(STARTING) };
  const inHand = new Set<Promise<Response>>();
  const answer = (request: Request, env: unknown): Promise<Response> => {
    const answered = Promise.resolve(app.fetch(request, env)).finally(() => inHand.delete(answered));
    inHand.add(answered);
    return answered;
  };
  const server = createServer(getRequestListener(answer, { overrideGlobalObjects: false }));
  await once(server.listen(port, host), "listening").catch((error) => {
    throw complaintAbout(host, port, error);
  });
  const number = (server.address() as AddressInfo).port;
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return {
    number,
    url: `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${number}`,
    serve(served) {
      app = served;
    },
    async close() {
      server.close().closeAllConnections();
      await Promise.allSettled(inHand);
    },
  };
}
