import { createHash, timingSafeEqual } from "node:crypto";
import { Hono } from "hono";
import type { Registry } from "prom-client";

export interface Monitored {
  /** Empty when all is well. */
  ailments(): Promise<string[]>;
  metrics(): Promise<Registry>;
}

/** On a quiet bot, counters show when someone wrote a letter or gave an order. So players must not be able to read them. */
export interface MetricsDoor {
  token?: string;
  /** Whether anyone but this machine may reach the port. */
  exposed: boolean;
}

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
const FRESH = { "Cache-Control": "no-store" };

export const monitor = (bot: Monitored, { token, exposed }: MetricsDoor): Hono =>
  new Hono()
    .get("/healthz", async (c) => {
      const causes = await bot.ailments();
      return causes.length === 0 ? c.json({ ok: true }, 200, FRESH) : c.json({ ok: false, causes }, 503, FRESH);
    })
    .get("/metrics", async (c) => {
      const given = /^bearer\s+(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "";
      if (token && !timingSafeEqual(digest(given), digest(token))) {
        return c.text('Send "Authorization: Bearer" with METRICS_TOKEN.\n', 401, { "WWW-Authenticate": "Bearer" });
      }
      if (!token && exposed) return c.text("Others may reach this port, so metrics need METRICS_TOKEN set.\n", 403);
      const registry = await bot.metrics();
      return c.text(await registry.metrics(), 200, { ...FRESH, "Content-Type": registry.contentType });
    });
