import {
  type APIApplication,
  type APIUser,
  DefaultRestOptions,
  PermissionsBitField,
  REST,
  type RESTGetAPICurrentUserGuildsResult,
  type RESTGetAPIGatewayBotResult,
  Routes,
} from "discord.js";
import { type Finding, fine, note, someOf, trouble } from "../../ops/finding.ts";
import { MINUTE, SECOND } from "../../time/units.ts";
import { BanGuard } from "./ban.ts";
import { complaintAbout, loginWait } from "./logins.ts";
import { inviteLink, lacking } from "./permissions.ts";

const SERVERS_A_PAGE = 200;

async function logins(rest: REST): Promise<Finding> {
  const gateway = (await rest.get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult;
  const { remaining, total } = gateway.session_start_limit;
  const [left, wait] = [`${remaining} of today's ${total} logins are left`, loginWait(gateway)];
  if (wait === 0) return fine(`${left}.`);
  return trouble(
    `Only ${left}, so a start waits ${Math.ceil(wait / MINUTE)} min. Look in the log for a crash loop, and for another program with this token.`,
  );
}

const ENDPOINT_URL = trouble(
  "The application has an Interactions Endpoint URL, so Discord sends every command and button there, and none to the bot. Clear it on the General Information page in the Developer Portal.",
);

async function servers(rest: REST, applicationId: string): Promise<Finding[]> {
  const all: RESTGetAPICurrentUserGuildsResult = [];
  for (let more = true; more; ) {
    const after = all.at(-1)?.id;
    const query = new URLSearchParams({ limit: String(SERVERS_A_PAGE), ...(after && { after }) });
    const page = (await rest.get(Routes.userGuilds(), { query })) as RESTGetAPICurrentUserGuildsResult;
    all.push(...page);
    more = page.length === SERVERS_A_PAGE;
  }
  const link = inviteLink(applicationId);
  if (all.length === 0) return [note(`The bot is in no server yet. Add it to one: ${link}`)];
  const short = all.flatMap(({ name, permissions }) => {
    const held = new PermissionsBitField(BigInt(permissions));
    const missing = new Set([...lacking(held, "channel"), ...lacking(held, "new thread")]);
    const shown = name.replace(/[\p{Cc}\p{Cf}]/gu, "");
    return missing.size > 0 ? `"${shown}" (${[...missing].join(", ")})` : [];
  });
  if (short.length === 0) return [fine(`The bot's roles have its permissions in every server (${all.length}).`)];
  return [
    trouble(
      `The bot's roles lack permissions in ${someOf(short)}. Unless a channel grants them, have a moderator there open ${link}`,
    ),
  ];
}

/** By GET requests alone, so it costs no login. */
export async function checkDiscord(token: string | undefined, apiUrl: string | undefined): Promise<Finding[]> {
  if (!token) return [trouble("DISCORD_TOKEN is not set. Copy it from the Bot page of your application into .env.")];
  const guard = new BanGuard();
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    timeout: 5 * SECOND,
    retries: 1,
    makeRequest: (url, init) => guard.pass(() => DefaultRestOptions.makeRequest(url, init)),
  }).setToken(token);
  const findings: Finding[] = [];
  try {
    const { username } = (await rest.get(Routes.user())) as APIUser;
    findings.push(fine(`Discord takes the token, as ${username}.`), await logins(rest));
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    if (application.interactions_endpoint_url) findings.push(ENDPOINT_URL);
    findings.push(...(await servers(rest, application.id)));
  } catch (error) {
    findings.push(trouble(complaintAbout(error).message));
  }
  return findings;
}
