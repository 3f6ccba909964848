import { type Answer, type Call, update } from "../src/discord/command.ts";
import { inboxMessage } from "../src/discord/letters.ts";
import { inMatch, UNFIT } from "./which-match.ts";

async function show({ service, person }: Call, matchId: string, page: number): Promise<Answer> {
  const brief = await service.read.brief(matchId, person.id);
  return brief.ok ? update(inboxMessage(brief.value, await service.read.letters(brief.value), page)) : brief;
}

export const inbox = inMatch({
  name: "inbox",
  description: "Read your letters",
  options: {},
  misfit: ({ brief }) => (brief.ok ? 0 : UNFIT),
  run: (call, { matchId }) => show(call, matchId, 0),
  controls: { inbox: (call, { matchId, args: [page] }) => show(call, matchId, Number(page)) },
});
