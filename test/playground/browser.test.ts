import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { REST } from "discord.js";
import { afterAll, expect, test } from "vitest";
import { registry } from "../../commands/registry.ts";
import { SECOND_TAP_MS } from "../../src/discord/interactions/second-tap.ts";
import { openPort } from "../../src/http/port.ts";
import { createLog } from "../../src/log.ts";
import { startPlayground } from "../../src/playground/playground.ts";
import { launchBrowser, loaded, openPage, overflowing, SCREENS } from "../support/browser.ts";
import { pool } from "../support/pool.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

/** A new playground, open at its first screen. */
async function visit({ onTestFinished }, screen, expectedErrors) {
  const dataDir = mkdtempSync(join(tmpdir(), "fogbound-browser-"));
  const faults = [];
  const log = createLog("error", { write: (line) => faults.push(line) });
  const openApi = process.env.DISCORD_OPENAPI;
  const start = (port) => startPlayground({ registry, dataDir, port, log, openApi, pool });
  let playground = await start(0);
  onTestFinished(async () => {
    await playground.stop();
    rmSync(dataDir, { recursive: true });
    expect([faults, playground.discord.violations]).toEqual([[], []]);
  });
  const page = await openPage(browser, playground.url, screen, expectedErrors);
  const touch = (target) => (screen.hasTouch ? target.tap() : target.click());
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  return {
    discord: playground.discord,
    /** Runs `meanwhile` while its port is open and nothing is served there yet. */
    async restart(meanwhile) {
      await playground.stop();
      const starting = await openPort("127.0.0.1", Number(new URL(playground.url).port));
      await meanwhile().finally(starting.close);
      playground = await start(starting.number);
    },
    page,
    touch,
    button,
    tap: (name, within) => touch(button(name, within).first()),
    message: (hasText) => page.locator("article", { hasText }).last(),
    fits: async () => expect(await overflowing(page, "html, .welcome, .feed, .composer, dialog")).toEqual([]),
  };
}

const inView = (target) =>
  expect
    .poll(
      () =>
        target.evaluate((it) => {
          const { x, y, width, height } = it.getBoundingClientRect();
          return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }),
      { timeout: 30_000 },
    )
    .toBe(true);

async function playFirstTurn({ page, tap, touch, button, message, fits }) {
  await button(/^Play against three bots/).waitFor();
  await fits();
  await tap(/^Play against three bots/);
  const turn = message(/Turn 1 of/);
  const map = turn.locator(".picture img");
  await loaded(map);
  await inView(map);
  await inView(button("Move", turn));
  const fetched = [];
  page.on("request", (request) => request.resourceType() === "image" && fetched.push(request.url()));

  await tap("Move", turn);
  // Not every region borders on a stranger.
  for (let origin = 0; ; origin++) {
    await touch(button(/free$/, turn).nth(origin));
    await turn.getByText("to where?").waitFor();
    if (await button(/^⚔️/, turn).count()) break;
    await tap("Back", turn);
  }
  await tap(/^⚔️/, turn);
  await inView(button(/^1 · /, turn));
  expect(fetched).toEqual([]);
  expect(await turn.evaluate((it) => it.contains(document.activeElement))).toBe(true);
  await tap(/^1 · /, turn);
  await turn
    .getByText(/^move 1 .+ to /)
    .first()
    .waitFor();
  await loaded(map);
  await inView(button("Ready", turn));
  await fits();
  await tap("Ready", turn);

  await loaded(message(/Turn 2 of/).locator(".picture img"));
  await tap(/^general \d+ unread$/);
  const recap = message(/Turn 2 of/).locator(".picture img");
  await loaded(recap);
  expect(await recap.getAttribute("alt")).toMatch(/^Map: .*Red \(Ann\)/);
  await touch(recap);
  await loaded(page.getByRole("dialog").getByRole("img"));
  await fits();
  await tap("Close");
  await tap(/^Your DM/);
}

test("on a phone, taps alone lead from the first screen to a resolved turn", async (context) => {
  await playFirstTurn(await visit(context, SCREENS.phone));
});

test("on a desktop they do too, and on to the end of the match", { timeout: 180_000 }, async (context) => {
  const visitor = await visit(context, SCREENS.desktop);
  const { page, tap, button, message } = visitor;
  await playFirstTurn(visitor);
  const ending = message(/is over\.|You are out\./);
  for (let number = 2; !(await ending.count()); number++) {
    const turn = message(`Turn ${number} of`);
    await tap("Orders", turn);
    await tap("Suggest", turn);
    await turn.locator("[aria-busy=true]").waitFor({ state: "detached" });
    await tap("Ready", turn);
    await message(new RegExp(`Turn ${number + 1} of|is over\\.`)).waitFor();
  }
  await tap(/^general/);
  await loaded(
    message(/is over\./)
      .locator(".picture img")
      .first(),
  );
  await page.reload();
  await button(/^general$/).waitFor();
  await message(/is over\./).waitFor();
});

test("on a phone, a person and agents play The Conquest to its chart on one card", async (context) => {
  const { page, tap, button, message, fits } = await visit(context, SCREENS.phone);
  await tap("Go to the chat");
  await page.getByRole("textbox", { name: "Message" }).fill("/match new game:conquest turn:5m points:20 stages:4");
  await page.keyboard.press("Enter");
  await button("Join 🌙 Moon").waitFor();
  await fits();
  await tap("Start");
  await message(/has begun/).waitFor();
  await tap(/^Your DM/);
  for (let stage = 1; stage <= 4; stage++) {
    const card = message(`Stage ${stage} of 4`);
    await inView(button("⚔️ Attack", card));
    expect(await button("🛡️ Hold").count()).toBe(1);
    await fits();
    // Each button is tapped for a second time from here on, which must not look like a double tap.
    if (stage === 3) await page.waitForTimeout(SECOND_TAP_MS);
    await tap(stage % 2 ? "⚔️ Attack" : "🛡️ Hold", card);
  }
  await message(/is over\./).waitFor();
  await tap(/^general/);
  const result = message(/It ended after stage 4/);
  await loaded(result.locator(".picture img"));
  expect(await result.textContent()).toMatch(/Whom each cell favours.*Who deduced best/s);
  await fits();
});

test("two people trade letters by command, form and reply, and what they write stays text", async (context) => {
  const { page, tap, button, message, fits } = await visit(context, SCREENS.desktop);
  const { keyboard } = page;
  const command = async (line) => {
    await page.getByRole("textbox", { name: "Message" }).fill(line);
    await keyboard.press("Enter");
  };
  const become = async (name) => {
    await tap(name);
    await page.getByRole("button", { name, pressed: true }).waitFor();
  };
  await tap("Go to the chat");
  await page.getByRole("textbox", { name: "Message" }).pressSequentially("/match ne");
  await keyboard.press("Tab");
  await tap("+ press");
  await page.getByRole("option", { name: /live|at once/i }).click();
  await keyboard.press("Enter");
  const privately = message("You are hosting");
  await privately.getByText("Only you can see this").waitFor();
  await become("Ben");
  await tap("Join");
  expect(await privately.count()).toBe(0);
  await message("Only you can see this").waitFor();
  await become("Ann");
  await tap("Dismiss", privately);
  await privately.waitFor({ state: "detached" });
  await command("/match start ");
  await message("has begun").waitFor();

  const letter = "**bold** <img src=x> [a](https://a.b) ||b||";
  await page.getByRole("textbox", { name: "Message" }).pressSequentially("/send ");
  await page.getByRole("option", { name: /^green/ }).waitFor();
  await keyboard.type("blu");
  await page.getByRole("option", { name: /^green/ }).waitFor({ state: "detached" });
  await keyboard.press("Tab");
  await keyboard.type(`${letter} <t:1:d>`);
  await keyboard.press("Enter");
  await message("Sent to").waitFor();

  await become("Ben");
  await tap(/^Your DM with the bot \d+ unread$/);
  const received = message("a letter from");
  // A time is the only markup that a letter keeps.
  expect(await received.locator("blockquote").evaluate((it) => [it.textContent, it.children.length])).toEqual([
    `${letter} 01/01/1970`,
    1,
  ]);
  await page.setViewportSize(SCREENS.phone.viewport);
  await tap("Reply", received);
  await page.getByLabel("Your letter").fill(`Peace?\n${"o".repeat(200)}`);
  await fits();
  await tap("Submit");
  await message("Sent to").waitFor();
  await fits();

  await become("Ann");
  await tap("Reply to this message", message("Peace?"));
  await command("Agreed");
  await message(/Sent to.*Agreed/s).waitFor();
  const turn = message("Turn 1 of");
  for (const label of ["Orders", "Suggest", "Remove an order"]) await tap(label, turn);
  await button(/^(deploy|move|develop|spy)/, page.getByRole("dialog"))
    .first()
    .click();
  await turn.getByText(/Removed/).waitFor();
});

test("on a phone, a command is typed key by key, letters leave the map in sight, and a reply outlasts Back and a restart", async (context) => {
  const { discord, restart, page, tap, touch, message } = await visit(
    context,
    SCREENS.phone,
    /^Failed to load resource/,
  );
  const [[ann, ben], [general]] = [discord.people(), discord.channels()];
  await tap("Go to the chat");
  await touch(page.getByRole("textbox", { name: "Message" }));
  await page.keyboard.type("/match new turn:12h bots:scripted\n");
  await message("lasts up to 12 hours").waitFor();

  await tap(/^Your DM/);
  await ben.command(general, "match join");
  await ann.command(general, "match start");
  const map = message("Turn 1 of").locator(".picture img");
  await loaded(map);
  for (const text of ["Peace?", "Or else"]) await ben.command(general, "send", { to: "red", text });
  await message("Or else").waitFor();
  await inView(map);
  await tap(/^Newer messages/);
  await inView(message("Peace?").locator("blockquote"));

  await tap("Reply", message("Or else"));
  await page.getByLabel("Your letter").fill("Never");
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await tap(/^Your DM/);
  await restart(async () => {
    await page.waitForResponse((response) => response.url().endsWith("/api/events") && response.status() === 503);
    await tap("Submit");
    await page.getByRole("dialog").getByText("Fogbound is starting").waitFor();
  });
  await page.locator(".offline").waitFor({ state: "detached" });
  await tap("Submit");
  await inView(message(/Sent to.*Never/s));
});

test("on a phone, a host sets teams by taps, and eight people take their seats", async (context) => {
  const { discord, page, tap, button, message, fits } = await visit(context, SCREENS.phone);
  const [[ann, ...guests], [general]] = [discord.people(), discord.channels()];
  await ann.command(general, "match new");
  await tap(/the chat$/);
  await tap(/^general/);
  const card = message(/Seed's SHA-256/);
  await tap("Settings", card);
  await tap("Change a term");
  await tap(/^Teams No teams/);
  await tap("Teams", message(/Now: No teams/));
  await tap("4v4");
  await message(/No teams → 4v4/).waitFor();
  await fits();
  for (const { name } of guests) {
    await inView(button(name));
    await tap(name);
    await button(name).and(page.locator("[aria-pressed=true]")).waitFor();
    await tap("Join", card);
    await card.getByText(name).waitFor();
  }
  expect(guests).toHaveLength(7);
  expect(await overflowing(page, "html, .feed, .people")).toEqual([]);
});

test("four bots can be watched, and the first screen found again", async (context) => {
  const { page, tap, touch, button, message, fits } = await visit(context, SCREENS.phone);
  await tap(/^Watch four bots/);
  await loaded(message("an exhibition").locator(".picture img"));
  await tap("Commands");
  await touch(page.getByRole("option", { name: /^\/match status/ }));
  await fits();
  await tap("Send");
  await message(/used \/match status.*Terms/s).waitFor();
  await tap(/Play or watch$/);
  await button(/^Play against three bots/).waitFor();
});

test("whatever else a bot may send is shown: fields, a GIF, a file, a spoiler, selects", async (context) => {
  const { discord, page, tap, touch, button, message, fits } = await visit(context, SCREENS.phone);
  const options = ["a", "b", "c"].map((value) => ({ label: value, value, default: value === "b" }));
  const select = { type: 3, custom_id: "pick", options };
  const gif = Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64");
  await new REST({ api: discord.apiUrl })
    .setToken(discord.token)
    .post(`/channels/${discord.channels()[0].id}/messages`, {
      files: [
        { name: "dot.gif", data: gif },
        { name: "log.json", data: "[1]" },
      ],
      body: {
        content: "||secret|| [site](https://example.com) [trap](javascript:void)",
        embeds: [
          {
            color: 255,
            fields: [{ name: "Key", value: "**v**" }],
            image: { url: "attachment://dot.gif" },
            footer: { text: "foot" },
          },
        ],
        components: [
          [{ ...select, max_values: 2 }],
          [{ type: 2, style: 1, label: "Off", custom_id: "off", disabled: true }],
        ].map((components) => ({ type: 1, components })),
      },
    });
  // No command has these controls, so the test answers them.
  const acts = [];
  const modal = { custom_id: "form", title: "Form", components: [{ type: 18, label: "Which", component: select }] };
  await page.route("**/api/act", (route) =>
    route.fulfill({ json: acts.push(route.request().postDataJSON()) === 1 ? { modal } : {} }),
  );

  await tap("Go to the chat");
  const shown = message(/Key.*v.*foot/);
  await loaded(shown.locator(".picture img"));
  expect(await shown.locator(".embed").evaluate((it) => getComputedStyle(it).borderLeftColor)).toBe("rgb(0, 0, 255)");
  expect(await shown.locator(".markdown a").allTextContents()).toEqual(["site"]);
  expect([await page.getByText("secret").isVisible(), await button("Off").isDisabled()]).toEqual([false, true]);
  await tap("Show the spoiler");
  await page.getByText("secret").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), touch(page.getByText("log.json"))]);
  expect(readFileSync(await download.path(), "utf8")).toBe("[1]");
  await fits();

  for (const label of ["b", "c", "Choose 1 to 2"]) await tap(label);
  expect(await page.getByLabel("Which").inputValue()).toBe("b");
  await page.getByLabel("Which").selectOption("a");
  await tap("Submit");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(acts.map(({ values }) => values)).toEqual([["b", "c"], { pick: ["a"] }]);
});

test("a moderator picks a role for hosts, and follows a new match to its thread", async (context) => {
  const { page, tap, button, message, fits } = await visit(context, SCREENS.desktop);
  const command = async (line, answer) => {
    await page.getByRole("textbox", { name: "Message" }).fill(line);
    await page.keyboard.press("Enter");
    await message(answer).waitFor();
  };
  await tap("Go to the chat");
  await command("/server hosts role:regulars", "the role “Regulars”");
  await command("/server defaults thread:true", "Each match gets its own thread");
  await command("/match new turn:12h", "You are hosting");
  await tap(/^#.+ \(Territory\)$/, message("You are hosting"));
  await button("Join").waitFor();
  expect(await page.locator("nav button").allTextContents()).toEqual([
    expect.stringContaining("Your DM"),
    expect.stringMatching(/^#general/),
    expect.stringMatching(/^↳.+ \(Territory\)/),
  ]);
  await fits();
});

test("taps lead from the first screen into a league of 22, whose guests play their turns", async (context) => {
  const { tap, message, fits } = await visit(context, SCREENS.phone);
  await tap(/^Run a league/);
  await tap("Sign up", message("Entrants: 21"));
  await tap("Start", message("Entrants: 22"));
  await message("Round 1 of 3 has begun").waitFor();
  await fits();
  await tap(/^Your DM/);
  await tap("Ready", message(/Turn 1 of 8/));
  await message(/Turn 2 of 8/).waitFor({ timeout: 100_000 });
});
