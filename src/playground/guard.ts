import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

const LOOPBACK_NAMES = ["127.0.0.1", "localhost", "[::1]"];
const [SELF, NONE] = [["'self'"], ["'none'"]];

export const pagePolicy: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    fontSrc: SELF,
    imgSrc: [...SELF, "data:"],
    connectSrc: SELF,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  },
  xFrameOptions: "DENY",
  referrerPolicy: "same-origin",
  strictTransportSecurity: false,
});

/** There is no login, so no other site may reach in through the browser, even by pointing its own name at loopback. */
export function ownPageOnly(port: number): MiddlewareHandler {
  const hosts = LOOPBACK_NAMES.map((name) => new URL(`http://${name}:${port}`).host);
  return async (c, next) => {
    const { host = "", origin, "sec-fetch-site": site = "none" } = c.req.header();
    const own = host.toLowerCase();
    const foreign = (origin !== undefined && origin !== `http://${own}`) || !["none", "same-origin"].includes(site);
    if (hosts.includes(own) && !foreign) return next();
    return c.json(
      { error: `The playground answers only its own page: type http://${hosts[0]} in the address bar.` },
      403,
    );
  };
}
