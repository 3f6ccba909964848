import { voteControls } from "../src/discord/conquest/controls.ts";
import type { Registry } from "../src/discord/interactions/command.ts";
import { onText } from "../src/discord/interactions/direct-text.ts";
import { finaleControls } from "../src/discord/interactions/finale-controls.ts";
import { whichControl, whomControl } from "../src/discord/interactions/questions.ts";
import { textForControl } from "../src/discord/letters/plain-text.ts";
import { letterControls } from "../src/discord/territory/controls/letter-proposals.ts";
import { menuControls } from "../src/discord/territory/controls/menus.ts";
import { pactControls } from "../src/discord/territory/controls/pacts.ts";
import { sheetControls } from "../src/discord/territory/controls/sheet.ts";
import type { GameId } from "../src/games/registry.ts";
import { agentJoin } from "./agent/join.ts";
import { agentRevoke } from "./agent/revoke.ts";
import { away } from "./away.ts";
import { help } from "./help.ts";
import { inbox } from "./inbox.ts";
import { leaderboard } from "./leaderboard.ts";
import { leagueAgent, leagueJoin, leagueLeave } from "./league/entering.ts";
import { leagueNew } from "./league/new.ts";
import { leagueCancel, leagueModel, leagueMove, leagueRemove, leagueStart } from "./league/organising.ts";
import { leagueStatus } from "./league/status.ts";
import { learn } from "./learn.ts";
import { map } from "./map.ts";
import { matchCancel } from "./match/cancel.ts";
import { matchFind } from "./match/find.ts";
import { matchInvite } from "./match/invite.ts";
import { matchJoin } from "./match/join.ts";
import { matchLeave } from "./match/leave.ts";
import { matchList } from "./match/list.ts";
import { matchModel } from "./match/model.ts";
import { matchNew } from "./match/new.ts";
import { matchRemove } from "./match/remove.ts";
import { matchSettings } from "./match/settings.ts";
import { matchStart } from "./match/start.ts";
import { matchStatus } from "./match/status.ts";
import { matchWatch } from "./match/watch.ts";
import { modCommands } from "./mod.ts";
import { mute } from "./mute.ts";
import { orders } from "./orders.ts";
import { privacy } from "./privacy.ts";
import { queueJoin } from "./queue/join.ts";
import { queueLeave } from "./queue/leave.ts";
import { ready } from "./ready.ts";
import { reminders } from "./reminders.ts";
import { replay } from "./replay.ts";
import { review } from "./review.ts";
import { rules } from "./rules.ts";
import { seasonClose } from "./season.ts";
import { send } from "./send.ts";
import { serverDefaults } from "./server/defaults.ts";
import { serverHosts } from "./server/hosts.ts";
import { serverLimit } from "./server/limit.ts";
import { serverPing } from "./server/ping.ts";
import { serverShow } from "./server/show.ts";
import { stats } from "./stats.ts";
import { deploy } from "./territory/deploy.ts";
import { develop } from "./territory/develop.ts";
import { fortify } from "./territory/fortify.ts";
import { move } from "./territory/move.ts";
import { order } from "./territory/order.ts";
import { spy } from "./territory/spy.ts";
import { support } from "./territory/support.ts";
import { trade } from "./territory/trade.ts";
import { vote } from "./vote.ts";

/** What each game adds to the commands and controls that all share. */
const BY_GAME: Record<GameId, Pick<Registry, "commands" | "controls">> = {
  territory: {
    commands: [order, move, deploy, develop, spy, trade, fortify, support],
    controls: { ...sheetControls, ...menuControls, ...pactControls, ...letterControls },
  },
  conquest: { commands: [], controls: voteControls },
};

const commands = [
  ...[
    matchNew,
    matchWatch,
    matchFind,
    matchJoin,
    matchInvite,
    matchLeave,
    matchSettings,
    matchStart,
    matchStatus,
    matchList,
    matchCancel,
    matchRemove,
    matchModel,
  ],
  ...[queueJoin, queueLeave],
  ...[leagueNew, leagueJoin, leagueLeave, leagueStatus, leagueStart, leagueAgent, leagueModel],
  ...[leagueRemove, leagueMove, leagueCancel, seasonClose],
  ...[agentJoin, agentRevoke],
  ...[serverShow, serverDefaults, serverHosts, serverLimit, serverPing],
  ...[away, vote, mute, ...modCommands],
  ...[stats, leaderboard],
  ...Object.values(BY_GAME).flatMap((game) => game.commands),
  ...[orders, ready, map, inbox, send, reminders, replay, review, learn, help, rules, privacy],
];

function together(groups: readonly Registry["controls"][]): Registry["controls"] {
  const names = groups.flatMap(Object.keys);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new Error(`Two controls are called ${twice}`);
  return Object.assign({}, ...groups);
}

/** The one list: what is registered with Discord and what is answered both come from it. */
export const registry: Registry = {
  commands,
  groups: {
    match: "Start, join and follow matches",
    queue: "Wait for a table with others from this server",
    league: "Run a league, or play in one",
    season: "This server's seasons of ratings",
    agent: "Have your own program play",
    server: "This server's settings for matches",
    mod: "Settle a match, with Manage Server",
  },
  controls: together([
    { which: whichControl(commands), whom: whomControl(commands), "text-for": textForControl },
    ...Object.values(BY_GAME).map(({ controls }) => controls),
    finaleControls,
    ...commands.map(({ controls = {} }) => controls),
  ]),
  onText,
};
