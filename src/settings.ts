import { resolve } from "node:path";
import { z } from "zod";
import { Complaint } from "./complaint.ts";
import { readEnvFile } from "./env-file.ts";
import { MATCHES_A_PERSON } from "./match/limits.ts";
import { USUAL_THINKING_MS } from "./pool/thinking.ts";
import { USUAL_QUOTAS } from "./service/quotas.ts";
import { DAY, SECOND } from "./time/units.ts";

type Environment = Readonly<Record<string, string | undefined>>;

const LOG_LEVELS = ["trace", "debug", "info", "warn", "error", "fatal", "silent"] as const;
const PORT_RULE = "must be a whole number from 0 to 65535";

// A bare "%" or "#" in a password would crash the client or cut the address short.
const isRedisAddress = (text: string): boolean =>
  text.startsWith("/") || (/^rediss?:\/\/([^%#]|%[\da-f]{2})+$/i.test(text) && URL.canParse(text));

const whole = z
  .string()
  .regex(/^(\d+|\d{1,3}([,_]\d{3})+)$/, "must be a whole number")
  .transform((digits) => Number(digits.replace(/\D/g, "")));

const amount = (usual: number): z.ZodType<number, string | undefined> => whole.default(usual);

const between = (usual: number, least: number, most: number): z.ZodType<number, string | undefined> =>
  whole.refine((value) => value >= least && value <= most, `must be from ${least} to ${most}`).default(usual);

const positive = whole.refine((value) => value > 0, "must be at least 1");

const { person, server, bot } = USUAL_QUOTAS;

// Each message finishes a sentence that opens with the setting's name. None quotes the value, which may be a secret.
const settingsSchema = z
  .object({
    DISCORD_TOKEN: z
      .string()
      .transform((pasted) => pasted.replace(/^["']|["']$/g, "").replace(/^\s*Bot\s|\s/gi, ""))
      .pipe(
        z.string().regex(/^[\w.-]+$/, "is not a token: copy it again from the Bot page of your Discord application"),
      )
      .optional(),
    DISCORD_API_URL: z
      .url({ protocol: /^https?$/, error: "must be an address like https://proxy.example/api" })
      .transform((url) => url.replace(/\/+$/, ""))
      .optional(),
    REDIS_URL: z
      .string()
      .refine(
        isRedisAddress,
        "must be a socket's path or an address like redis://:password@host:6379, its password percent-encoded",
      )
      .optional(),
    DATA_DIR: z.string().default("data"),
    HTTP_HOST: z
      .union([z.ipv4(), z.ipv6(), z.hostname()], { error: "must be a bare address or host name, like 127.0.0.1" })
      .default("127.0.0.1"),
    HTTP_PORT: z.string().regex(/^\d+$/, PORT_RULE).transform(Number).pipe(z.number().max(65535, PORT_RULE)).optional(),
    METRICS_TOKEN: z
      .string()
      .regex(/^[!-~]{16,}$/, "must be at least 16 characters, with no spaces: try openssl rand -hex 16")
      .optional(),
    PUBLIC_URL: z
      .url({ protocol: /^https?$/, error: "must be an address like https://fogbound.example" })
      .regex(/^[^?#@]+$/, "is shown to players, so it must have no password, query or fragment")
      .transform((url) => url.replace(/\/+$/, ""))
      .optional(),
    LLM_BASE_URL: z
      .url({ protocol: /^https?$/, error: "must be an address like http://127.0.0.1:11434/v1" })
      .optional(),
    LLM_API_KEY: z
      .string()
      .regex(/^[!-~]+$/, "is not a key: copy it again, with no spaces")
      .optional(),
    LLM_MODELS: z
      .string()
      .transform((list) => [...new Set(list.match(/[^\s,]+/g))])
      .pipe(z.array(z.string().max(80, "holds a name of over 80 characters")).min(1, "must name a model"))
      .optional(),
    LLM_TIMEOUT_SECONDS: amount(90),
    LLM_CONTEXT_TOKENS: whole.refine((tokens) => tokens >= 1024, "must be at least 1024, such as 4096").optional(),
    LLM_MATCH_CALLS: amount(300),
    LLM_MATCH_TOKENS: amount(1_500_000),
    LLM_SERVER_CALLS: amount(1000),
    LLM_SERVER_TOKENS: amount(5_000_000),
    LLM_PERSON_CALLS: whole.optional(),
    LLM_PERSON_TOKENS: whole.optional(),
    LLM_BOT_CALLS: amount(5000),
    LLM_BOT_TOKENS: amount(25_000_000),
    PERSON_MATCHES: between(person.matches, 1, MATCHES_A_PERSON),
    PERSON_EXHIBITIONS: amount(person.exhibitions),
    PERSON_OPENINGS_A_DAY: positive.default(person.openingsADay),
    PERSON_PICTURES_A_MINUTE: positive.default(person.costlyAMinute),
    SERVER_MATCHES: positive.default(server.matches),
    SERVER_EXHIBITIONS: amount(server.exhibitions),
    SERVER_LEAGUES: amount(server.leagues),
    BOT_MATCHES: positive.default(bot.matches),
    BOT_EXHIBITIONS: amount(bot.exhibitions),
    BAD_TOKENS_A_MINUTE: amount(bot.badTokensAMinute),
    THINKING_SECONDS: between(USUAL_THINKING_MS / SECOND, 1, 3600),
    KEEP_MATCHES_DAYS: whole
      .refine((days) => days > 0, "must be at least 1, or left out to keep matches for ever")
      .optional(),
    PICTURES: z.stringbool({ error: "must be on or off" }).default(true),
    NODE_ENV: z.string().toLowerCase().optional(),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`))
      .default("info"),
  })
  .refine((env) => !env.LLM_BASE_URL === !env.LLM_MODELS, {
    path: ["LLM_BASE_URL"],
    error: "and LLM_MODELS go together: set both, or neither",
  })
  .transform((env) => ({
    ...(env.DISCORD_TOKEN && { token: env.DISCORD_TOKEN }),
    ...(env.DISCORD_API_URL && { apiUrl: env.DISCORD_API_URL }),
    ...(env.REDIS_URL && { redisUrl: env.REDIS_URL }),
    ...(env.LLM_BASE_URL &&
      env.LLM_MODELS && {
        llm: {
          baseUrl: env.LLM_BASE_URL,
          apiKey: env.LLM_API_KEY,
          models: env.LLM_MODELS,
          timeoutMs: env.LLM_TIMEOUT_SECONDS * 1000,
          ...(env.LLM_CONTEXT_TOKENS && { contextTokens: env.LLM_CONTEXT_TOKENS }),
          perMatch: { calls: env.LLM_MATCH_CALLS, tokens: env.LLM_MATCH_TOKENS },
          perServerDay: { calls: env.LLM_SERVER_CALLS, tokens: env.LLM_SERVER_TOKENS },
          perPersonDay: {
            calls: env.LLM_PERSON_CALLS ?? env.LLM_SERVER_CALLS,
            tokens: env.LLM_PERSON_TOKENS ?? env.LLM_SERVER_TOKENS,
          },
          perBotDay: { calls: env.LLM_BOT_CALLS, tokens: env.LLM_BOT_TOKENS },
        },
      }),
    ...(env.PUBLIC_URL && { publicUrl: env.PUBLIC_URL }),
    allowances: {
      quotas: {
        person: {
          matches: env.PERSON_MATCHES,
          exhibitions: env.PERSON_EXHIBITIONS,
          openingsADay: env.PERSON_OPENINGS_A_DAY,
          costlyAMinute: env.PERSON_PICTURES_A_MINUTE,
        },
        server: { matches: env.SERVER_MATCHES, exhibitions: env.SERVER_EXHIBITIONS, leagues: env.SERVER_LEAGUES },
        bot: { matches: env.BOT_MATCHES, exhibitions: env.BOT_EXHIBITIONS, badTokensAMinute: env.BAD_TOKENS_A_MINUTE },
      },
      thinkingMs: env.THINKING_SECONDS * SECOND,
      ...(env.KEEP_MATCHES_DAYS && { keepMatchesMs: env.KEEP_MATCHES_DAYS * DAY }),
    },
    dataDir: resolve(env.DATA_DIR),
    httpHost: env.HTTP_HOST,
    httpPort: env.HTTP_PORT ?? 8080,
    // Several workers must be able to start beside a gateway with nothing set.
    workerPort: env.HTTP_PORT ?? 0,
    ...(env.METRICS_TOKEN && { metricsToken: env.METRICS_TOKEN }),
    pictures: env.PICTURES,
    production: env.NODE_ENV === "production",
    logLevel: env.LOG_LEVEL,
  }));
export type Settings = z.infer<typeof settingsSchema>;

const withoutBlanks = (env: Environment): Environment =>
  Object.fromEntries(
    Object.entries(env)
      .map(([name, value]) => [name, value?.trim()])
      .filter(([, value]) => value),
  );

export function readSettings(env: Environment): Settings {
  const read = settingsSchema.safeParse(withoutBlanks(env));
  if (read.success) return read.data;
  throw new Complaint(`${read.error.issues.map(({ path, message }) => `${path.join(".")} ${message}`).join("; ")}.`);
}

/** The environment, with `.env` filling in what it leaves unset. */
export function loadSettings(
  env: Environment = process.env,
  file = ".env",
  warn: (sentence: string) => void = console.error,
): Settings {
  const { values, warnings } = readEnvFile(file, Object.keys(settingsSchema.in.shape));
  for (const warning of warnings) warn(warning);
  return readSettings({ ...values, ...withoutBlanks(env) });
}
