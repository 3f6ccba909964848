import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { afterAll, expect, test } from "vitest";
import { playNumbered } from "../../src/arena/arena.ts";
import { contestFor } from "../../src/arena/batch.ts";
import { arenaReplay } from "../../src/arena/save.ts";
import { seedHash } from "../../src/games/random.ts";
import { territory } from "../../src/games/territory/game.ts";
import { rulesFor } from "../../src/games/territory/options.ts";
import { ALL_COLOURS, COLOURS } from "../../src/games/territory/rules.ts";
import { replayPage, sharedFiles } from "../../src/pool/replay-page.ts";
import { describeMap } from "../../src/render/territory/describe.ts";
import { extentOf } from "../../src/render/territory/extent.ts";
import { paintMap } from "../../src/render/territory/paint.ts";
import { SIDES } from "../../src/render/territory/sides.ts";
import { clashes, verdict } from "../../src/render/territory/story/narration.ts";
import { relive } from "../../src/replay/replay.ts";
import { launchBrowser, openPage, overflowing, SCREENS } from "../support/browser.ts";

const contest = contestFor({
  game: "territory",
  options: { fog: "deep" },
  agents: Array(4).fill("scripted"),
  seed: "1",
});
const replay = {};
playNumbered(contest, 0, (played) => Object.assign(replay, arenaReplay(contest, "The Salt War", played)));
replay.players = COLOURS.map((seat) => ({ seat, kind: "computer", name: `Lady ${seat}` }));
replay.turns[2].remarks = { red: { reason: "Red's reason" }, blue: { reason: "Blue's reason" } };
replay.revealed = { betrayals: [{ by: "red", victim: "green", turn: 3, region: 0, denounced: true }] };
replay.letters = [
  { from: "red", to: "green", turn: 3, text: "Trust me", enclosure: { type: "peace", turns: 3, id: 31 } },
  {
    from: "green",
    to: "blue",
    turn: 3,
    text: "",
    enclosure: { type: "accept", id: 21, terms: { type: "attack", target: "red" } },
  },
];
const states = relive(territory, replay).value;

const folder = mkdtempSync(join(tmpdir(), "fogbound-page-"));
const browser = await launchBrowser();
afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

async function open(match, screen, code = "own") {
  const file = join(folder, "replay.html");
  writeFileSync(file, (await replayPage(match, code)).value);
  const page = await openPage(browser, pathToFileURL(file).href, screen);
  await page.getByRole("slider").waitFor();
  return page;
}

const heading = (page) => page.locator("h2").textContent();
const section = async (page, name) => (await page.getByRole("region", { name }).allTextContents()).join();
const map = (page) => page.locator("canvas").first();

function sceneOf(view) {
  const names = Object.fromEntries(replay.players.map(({ seat, name }) => [seat, `${name} (computer)`]));
  return { view, names, title: replay.name, arrows: view.events.filter(({ type }) => type === "marched") };
}

/** The share of pixels in which the page's map is far from the bot's picture of `view`. */
async function unlike(page, view) {
  const shown = await loadImage(await map(page).evaluate((canvas) => canvas.toDataURL()));
  const { sea } = extentOf(view.board);
  const [width, height] = [sea.width / 2, sea.height / 2];
  const drawn = createCanvas(shown.width, shown.height);
  // The page draws at a whole number of fifths.
  const scale = Math.round((5 * shown.width) / sea.width) / 5;
  drawn.getContext("2d").setTransform(scale, 0, 0, scale, 0, -sea.y * scale);
  paintMap(drawn.getContext("2d"), sceneOf(view));
  const [a, b] = [shown, drawn].map((picture) => {
    const context = createCanvas(width, height).getContext("2d");
    context.drawImage(picture, 0, 0, width, height);
    return context.getImageData(0, 0, width, height).data;
  });
  return a.filter((value, at) => Math.abs(value - b[at]) > 48).length / a.length;
}

test("each seat is shown its own view, orders, reason and letters, and nobody else's", async () => {
  const page = await open(replay);
  await page.getByRole("slider").fill("3");
  const state = states[3];
  expect(await map(page).getAttribute("aria-label")).toBe(describeMap(sceneOf(territory.openView(state))));
  expect(await section(page, "Letters")).toMatch(/Trust meProposes peace for 3 turns.*Accepts a joint attack on Red/);
  for (const order of Object.values(replay.turns[2].orders).flat())
    expect(await section(page, "Orders")).toContain(order);
  expect(await section(page, "What happened")).toContain(`Red broke its peace with Green at ${state.board[0].name}`);

  for (const [side, colour] of COLOURS.entries()) {
    await page.keyboard.press(`${side + 1}`);
    const view = territory.view(state, colour);
    expect(await map(page).getAttribute("aria-label")).toBe(describeMap(sceneOf(view)));
    expect(await page.locator(".plan code").allTextContents()).toEqual(replay.turns[2].orders[colour]);
    expect(await page.locator(".happening:has(small)").count()).toBe(
      view.events.filter(({ type }) => type === "battle").length,
    );
    expect((await section(page, "Standings")).match(/VP|gold/g)).toEqual(["VP", "gold"]);
    const text = await page.locator("main").textContent();
    const secrets = ["Red's reason", "Blue's reason", "Trust me", "joint attack", "broke its peace"];
    expect(secrets.filter((secret) => text.includes(secret))).toEqual(
      {
        red: ["Red's reason", "Trust me", "broke its peace"],
        blue: ["Blue's reason", "joint attack"],
        green: ["Trust me", "joint attack", "broke its peace"],
        yellow: [],
      }[colour],
    );
  }
  const [own, lifted] = [
    await unlike(page, territory.view(state, "yellow")),
    await unlike(page, territory.openView(state)),
  ];
  expect(own).toBeLessThan(0.02);
  expect(lifted).toBeGreaterThan(0.05);

  await page.keyboard.press("5");
  expect(await map(page).getAttribute("aria-label")).toBe(describeMap(sceneOf(territory.publicView(state))));
  expect(await page.locator("h3").allTextContents()).toEqual(["Standings", "What happened"]);
  await page.keyboard.press("ArrowRight");
  expect(await section(page, "What happened")).toContain("Green denounced Red");
});

test("the keyboard steps, plays, pauses and stops at both ends", async () => {
  const page = await open(replay);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  const after = async (key) => {
    await page.keyboard.press(key);
    return heading(page);
  };
  const last = replay.turns.length;
  expect(await after("ArrowLeft")).toBe("The opening with no fog");
  await page.getByRole("slider").focus();
  expect(await after("ArrowRight")).toBe("Turn 1 with no fog");
  await page.getByRole("button", { name: "Blue" }).click();
  await after("Space");
  await page.clock.runFor(4000);
  expect(await after("Space")).toBe("Turn 3 as Blue saw it");
  await page.clock.runFor(4000);
  expect(await after("0")).toBe("Turn 3 with no fog");
  expect(await after("End")).toBe(`Turn ${last} as the fog lifts`);
  expect(await page.locator(".verdict").textContent()).toMatch(new RegExp(`^${replay.winners[0]} wins`, "i"));
  await after("ArrowLeft");
  await after("Space");
  await page.clock.runFor(6000);
  expect(await heading(page)).toBe(`Turn ${last} as the fog lifts`);
  expect(await page.getByRole("button", { name: "Play" }).count()).toBe(1);
  expect(await after("Home")).toBe("The opening with no fog");
  expect(await page.locator("dd").allTextContents()).toEqual([replay.seed, seedHash(replay.seed)]);
});

test("on a phone, markup stays text, everything fits, and nothing can be fetched", async () => {
  const markup = (what) =>
    `</script><!--<script><img src=x onerror="document.title='run'"><i>${what}</i>$&${"W".repeat(60)}`;
  const drawn = structuredClone(replay);
  drawn.name = markup("title");
  drawn.players[0].name = markup("name");
  drawn.opening.board[0].name = markup("region");
  drawn.turns = [{ turn: 1, orders: {}, remarks: { red: { reason: markup("reason") } } }];
  drawn.letters = [1, 2].map((turn) => ({ from: "red", to: "blue", turn, text: markup(`letter\n${turn}`) }));
  drawn.revealed.betrayals[0].turn = 1;
  drawn.drawn = true;
  const page = await open(drawn, SCREENS.phone);
  const requests = [];
  page.on("requestfinished", (request) => requests.push(request.url()));

  await page.getByRole("button", { name: "Next turn" }).tap();
  await page.getByRole("button", { name: "Red" }).tap();
  expect(await heading(page)).toBe("Turn 1 as Red saw it");
  const text = await page.locator("main").textContent();
  for (const what of ["title", "name", "region", "reason", "letter\n1"]) expect(text).toContain(markup(what));
  expect(await page.locator("img, i").count()).toBe(0);
  expect(await page.title()).toBe(`${markup("title")} · Fogbound replay`);
  expect(await overflowing(page, "html, header, li, button")).toEqual([]);
  for (const control of await page.locator("button, input").all()) {
    const { x, y, width, height } = await control.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect([x + width <= 360, y + height <= 740]).toEqual([true, true]);
  }
  await page.getByRole("button", { name: "Next turn" }).tap();
  expect(await page.locator(".verdict").textContent()).toBe("Drawn by agreement");
  expect(await section(page, "Letters")).toContain(markup("letter\n2"));
  expect(requests).toEqual([]);

  // A page of its own, since the refusal is logged as an error.
  const probe = await browser.newPage();
  await probe.goto(page.url());
  expect(await probe.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))).toEqual([]);
  expect(await probe.evaluate(() => fetch("data:,reached").catch(() => "refused"))).toBe("refused");
  await probe.close();
});

test("a page is small, and holds no schema library", async () => {
  const { value: html } = await replayPage(replay);
  expect(html.length).toBeLessThan(800_000);
  expect(html).not.toContain("ZodError");
});

test.each([
  [{ game: "conquest" }, "The Conquest has no replay page"],
  [{ game: "constructor" }, "That game has no replay page"],
  [{ opening: {} }, "opening is not one of Territory"],
  [{ letters: [{ from: "mauve", to: "red", turn: 1, text: "" }] }, "letters or betrayals"],
  [{ turns: [{ turn: 1, orders: { red: ["dance"] }, remarks: {} }] }, "In turn 1, red's"],
])("%j is refused", async (change, reason) => {
  expect((await replayPage({ ...replay, ...change })).reason).toContain(reason);
});

function teamReplay(teams, length) {
  const { players } = rulesFor({ teams });
  const contest = contestFor({
    game: "territory",
    options: { fog: "deep", teams, length },
    agents: Array(players).fill("scripted"),
    seed: "1",
  });
  const made = {};
  playNumbered(contest, 0, (played) => Object.assign(made, arenaReplay(contest, "The Long War", played)));
  return made;
}

test("on a phone, eight seats each have a tab and a key, and teams their totals and their win", async () => {
  const match = teamReplay("4v4", 10);
  match.letters = [{ from: "red", to: "green", alsoTo: ["cyan"], formerReaders: { cyan: "Cy" }, turn: 1, text: "Go" }];
  const played = relive(territory, match).value;
  const page = await open(match, SCREENS.phone);
  expect(await page.locator(".viewers button").allTextContents()).toEqual([
    "No fog",
    ...ALL_COLOURS.map((colour) => SIDES[colour].name),
    "Channel",
  ]);
  for (const tab of await page.locator(".viewers button").all()) {
    expect((await tab.boundingBox()).width).toBeGreaterThanOrEqual(44);
  }
  await page.getByRole("slider").fill("1");
  await page.getByRole("button", { name: "Cyan" }).tap();
  expect(await section(page, "Letters")).toContain("Red to Green, Cyan (Cy)Go");
  expect(await section(page, "Standings")).toMatch(/Lions \d+ regionsRed.*Cyan.*Eagles \d+ regionsBlue.*White/);
  expect(await unlike(page, territory.view(played[1], "cyan"))).toBeLessThan(0.02);
  await page.keyboard.press("8");
  expect([await heading(page), await section(page, "Letters")]).toEqual(["Turn 1 as White saw it", ""]);
  await page.keyboard.press("9");
  expect(await heading(page)).toBe("Turn 1 as the channel saw it");
  await page.keyboard.press("End");
  const team =
    match.winners[0] === "red" ? "Lions (Red, Green, Purple and Cyan)" : "Eagles (Blue, Yellow, Orange and White)";
  expect(await page.locator(".verdict").textContent()).toContain(team);
  expect(await section(page, "Standings")).toMatch(/Lions \d+ regions? · [\d.]+ VP/);
  expect(await overflowing(page, "html, header, li, button")).toEqual([]);
});

test("troops that join a teammate are told of as that, and a team's win as one", () => {
  const { board } = states[0];
  const words = (phrase) => phrase.map((piece) => piece.side ?? piece.place ?? piece).join("");
  const [joined] = clashes(board, [{ type: "joined", colour: "red", host: "green", region: 0, troops: 3 }]);
  expect([joined.kind, words(joined.headline)]).toEqual(["note", `red joined green at ${board[0].name} with 3 troops`]);
  const won = (...winners) => words(verdict({ by: "points", winners }, rulesFor({ teams: "2v2" })));
  expect(won("blue", "yellow")).toBe("Eagles (blue and yellow) win on points");
  expect(won(...COLOURS)).toBe("Lions (red and green) and Eagles (blue and yellow) share the win on points");
});

test("a letter names whoever has since left its seat, and its time stamp reads as a time", async () => {
  const letters = [{ from: "red", to: "blue", turn: 3, text: "At <t:1800000000:t>", formerWriter: "Ben" }];
  const page = await open({ ...replay, letters });
  await page.getByRole("slider").fill("3");
  expect(await section(page, "Letters")).toMatch(/Red \(Ben\) to .*BlueAt Fri, 15 Jan 2027 08:00 UTC/);
});

test("a page that shares its script with others shows the same map, in a tenth of the room", async () => {
  for (const [name, text] of Object.entries(await sharedFiles("territory"))) writeFileSync(join(folder, name), text);
  const page = await open(replay, undefined, "shared");
  await page.getByRole("slider").fill("3");
  expect(await map(page).getAttribute("aria-label")).toBe(describeMap(sceneOf(territory.openView(states[3]))));
  expect(await page.evaluate(() => document.fonts.size)).toBeGreaterThan(0);
  const [own, shared] = await Promise.all([replayPage(replay), replayPage(replay, "shared")]);
  expect(shared.value.length).toBeLessThan(own.value.length / 10);
});
