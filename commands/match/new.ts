import { defineCommand, say } from "../../src/discord/interactions/command.ts";
import { openMatch, whereabouts } from "../../src/discord/interactions/hosting/open-match.ts";
import { OPEN_LETTERS, scheduleLines } from "../../src/discord/messages/lobby/lobby-card.ts";
import { presenterOf } from "../../src/discord/presenters.ts";
import { LEVELS } from "../../src/discord/terms/levels.ts";
import { parseSetup } from "../../src/discord/terms/setup.ts";
import { EVERY_TERM } from "../../src/discord/terms/table.ts";
import { slashOptions } from "../../src/discord/terms/term.ts";
import { isDirect } from "../../src/match/direct.ts";
import { makeDuration } from "../../src/time/duration.ts";

export const matchNew = defineCommand({
  name: "match new",
  description: "Open a lobby in this channel and take a seat, or in my DM play against computers",
  options: slashOptions({ ...EVERY_TERM, levels: LEVELS }),
  async run(call, typed) {
    const rules = call.guild && (await call.service.servers.rules(call.guild.id));
    const setup = parseSetup(typed, call.service.now(), rules?.defaults);
    if (!setup.ok) return setup;
    const made = await openMatch(call, setup.value, { thread: typed.thread });
    if (!made.ok) return made;
    const { turnMs, schedule, openLetters } = made.value.terms;
    const start = isDirect(made.value)
      ? "Press **Start** on its card to play against computers"
      : "Press **Start** on its card once your friends have joined";
    const lines = [
      `You are hosting **${made.value.name}**${whereabouts(call, made.value)}, with ${presenterOf(made.value).words.turn}s of ${makeDuration(turnMs)}. ${start}, or **Settings** to change its terms.`,
      ...scheduleLines(made.value),
      ...(openLetters ? [OPEN_LETTERS] : []),
      ...(typed.zone && !schedule ? ["-# `zone` changes nothing without `at`, `skip` or `quiet`."] : []),
    ];
    return say(lines.join("\n"));
  },
});
