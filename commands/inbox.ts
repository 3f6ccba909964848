import { type Answer, type Call, say, update } from "../src/discord/command.ts";
import { inboxMessage } from "../src/discord/letters.ts";
import { inMatch, UNFIT } from "./which-match.ts";

async function show({ service, person }: Call, matchId: string, page: number): Promise<Answer> {
  const brief = await service.read.brief(matchId, person.id);
  if (!brief.ok) return brief;
  const { name, terms } = brief.value.match;
  if (terms.press === "none") return say(`**${name}** is played without letters, so you have no inbox.`);
  return update(inboxMessage(brief.value, await service.read.letters(brief.value), page));
}

export const inbox = inMatch({
  name: "inbox",
  description: "Read your letters",
  options: {},
  misfit: ({ brief }) => (brief.ok ? Number(brief.value.match.terms.press === "none") : UNFIT),
  run: (call, { matchId }) => show(call, matchId, 0),
  controls: { inbox: (call, { matchId, args: [page] }) => show(call, matchId, Number(page)) },
});
