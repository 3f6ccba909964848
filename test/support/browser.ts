import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { CHROMIUM, pathOf } from "../../scripts/programs.js";

export const SCREENS = {
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

/** The system's own Chromium, which `npm test` installs if it is missing. */
export function launchBrowser() {
  const executablePath = pathOf(CHROMIUM);
  if (!executablePath) throw new Error("Chromium is missing. `npm test` installs it.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A page in a new profile. The test fails if it logs an error that is not `expected`, or asks beyond `url`'s origin. */
export async function openPage(browser, url, screen = SCREENS.desktop, expected = undefined) {
  const context = await browser.newContext({ locale: "en-GB", timezoneId: "UTC", ...screen });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && !expected?.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => {
    if (request.url().startsWith("http") && new URL(request.url()).origin !== new URL(url).origin)
      faults.push(request.url());
  });
  onTestFinished(async () => {
    const seen = [...faults];
    await context.close();
    expect(seen).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** The elements, of those that match, whose content is wider than they are. */
export const overflowing = (page, selector = "html") =>
  page.$$eval(selector, (all) =>
    all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.className || it.tagName),
  );

/** Waits until the picture has really been decoded. */
export async function loaded(image) {
  await expect
    .poll(() => image.evaluate((it) => it.complete && it.naturalWidth), { timeout: 30_000 })
    .toBeGreaterThan(0);
}
