import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Complaint } from "../src/complaint.ts";
import { loadSettings, readSettings } from "../src/settings.ts";

function envFile(content) {
  const dir = mkdtempSync(join(tmpdir(), "fogbound-env-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, ".env"), content);
  return join(dir, ".env");
}

test("nothing need be set, and a blank value counts as unset", () => {
  const defaults = {
    dataDir: resolve("data"),
    httpHost: "127.0.0.1",
    httpPort: 8080,
    workerPort: 0,
    pictures: true,
    production: false,
    logLevel: "info",
    allowances: {
      quotas: {
        person: { matches: 25, exhibitions: 2, openingsADay: 50, costlyAMinute: 30 },
        server: { matches: 100, exhibitions: 5, leagues: 5 },
        bot: { matches: 20_000, exhibitions: 40, badTokensAMinute: 60 },
      },
      thinkingMs: 30_000,
    },
  };
  expect(readSettings({})).toStrictEqual(defaults);
  expect(readSettings({ DISCORD_TOKEN: "", REDIS_URL: " ", HTTP_PORT: "" })).toStrictEqual(defaults);
  expect(loadSettings({}, ".env.example")).toStrictEqual(defaults);
});

test.each([" a.b-c_d ", "Bot a.b-c_d", "bot  a.b-c_d", '"a.b-c_d"', "a.b-\nc_d"])(
  "a token pasted as %j works",
  (pasted) => {
    expect(readSettings({ DISCORD_TOKEN: pasted }).token).toBe("a.b-c_d");
  },
);

test.each([
  ["DISCORD_TOKEN", "<hunter2>"],
  ["DISCORD_API_URL", "hunter2:80"],
  ["REDIS_URL", "http://:hunter2@localhost"],
  ["REDIS_URL", "redis://:hunter2#@localhost"],
  ["REDIS_URL", "redis://:hunter2%@localhost"],
  ["HTTP_HOST", "http://hunter2"],
  ["HTTP_PORT", "hunter2"],
  ["HTTP_PORT", "65536"],
  ["LLM_BASE_URL", "http://hunter2.test/v1"],
  ["LLM_API_KEY", "Bearer hunter2"],
  ["LLM_MATCH_CALLS", "1.5"],
  ["LLM_CONTEXT_TOKENS", "512"],
  ["LOG_LEVEL", "hunter2"],
  ["PICTURES", "hunter2"],
])("a bad %s (%s) is named and never quoted", (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(Complaint);
  expect(read).toThrow(new RegExp(`^${name} (?!.*hunter2)[^;]*\\.$`));
});

test("the environment wins over .env, except where it is blank", () => {
  const file = envFile("DISCORD_TOKEN=filed\nHTTP_PORT=1\n");
  expect(loadSettings({ DISCORD_TOKEN: "", HTTP_PORT: "2" }, file)).toMatchObject({ token: "filed", httpPort: 2 });
});

test("a .env from Notepad or a shell script reads the same", () => {
  const file = envFile('\uFEFFDISCORD_TOKEN = "abc" # mine\r\nexport NODE_ENV=production\r\n');
  expect(loadSettings({}, file)).toMatchObject({ token: "abc", production: true });
});

function read(content) {
  const [file, warnings] = [envFile(content), []];
  const settings = loadSettings({}, file, (warning) => warnings.push(warning.replace(`${file}, `, "")));
  return { ...settings, warnings };
}

test.each([
  ["http_port=9090", 9090, /^line 1: http_port is read as HTTP_PORT/],
  ["Http-Port=9090", 9090, /is read as HTTP_PORT/],
  ["HTTP_PORT=1\n\nHTTP_PORT=9090", 9090, /^line 3: HTTP_PORT is set again/],
  ["HTPP_PORT=9090", 8080, /HTPP_PORT is not a setting, so it is ignored. Did you mean HTTP_PORT\?/],
  ["PORT=9090", 8080, /Did you mean HTTP_PORT\?/],
  ["FOGBOUND_HTTP_PORT=9090", 8080, /Did you mean HTTP_PORT\?/],
  ["COLOUR=hunter2", 8080, /COLOUR is not a setting.*\.env\.example/],
  ["HTTP_PORT 9090", 8080, /not of the form NAME=value/],
  ["set HTTP_PORT=9090", 8080, /not of the form NAME=value/],
  ["DISCORD_TOKEN=\nhunter2", 8080, /^line 2: it is not of the form/],
  ["hunter2==", 8080, /its name is not a setting/],
  ["LLM_API_KEY=hunter2#more", 8080, /LLM_API_KEY ends at its #/],
])("%j in .env is remarked on, and no value is quoted", (content, httpPort, warning) => {
  const settings = read(content);
  expect(settings).toMatchObject({ httpPort, warnings: [expect.stringMatching(warning)] });
  expect(settings.warnings[0]).not.toMatch(/hunter2|9090/);
});

test("a line added above the example's blank one counts, and a sound file draws no remark", () => {
  const lines = [
    "DISCORD_TOKEN=abc # mine",
    "DISCORD_TOKEN=",
    "COMPOSE_PROJECT_NAME=fog",
    "LLM_BASE_URL=http://a.test",
  ];
  expect(read([...lines, 'LLM_MODELS="one,', 'two"', 'LLM_API_KEY="a#b"'].join("\r\n"))).toMatchObject({
    token: "abc",
    llm: { models: ["one", "two"], apiKey: "a#b" },
    warnings: [],
  });
});

test("a .env in UTF-16 is refused, not read as empty", () => {
  const file = envFile(Buffer.from("\uFEFFDISCORD_TOKEN=abc", "utf16le"));
  expect(() => loadSettings({}, file)).toThrow("saved as UTF-8");
});
