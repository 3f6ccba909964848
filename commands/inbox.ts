import { type Answer, type Call, say, update } from "../src/discord/interactions/command.ts";
import { inMatch, UNUSABLE } from "../src/discord/interactions/which-match.ts";
import { inboxMessage } from "../src/discord/messages/letters.ts";

async function show({ service, person }: Call, matchId: string, page: number): Promise<Answer> {
  const snapshot = await service.read.snapshot(matchId, person.id);
  if (!snapshot.ok) return snapshot;
  const { name, terms } = snapshot.value.match;
  if (terms.press === "none") return say(`**${name}** is played without letters, so you have no inbox.`);
  return update(inboxMessage(snapshot.value, await service.read.letters(snapshot.value), page));
}

export const inbox = inMatch({
  name: "inbox",
  description: "Read your letters",
  options: {},
  mismatch: ({ snapshot }) => (snapshot.ok ? Number(snapshot.value.match.terms.press === "none") : UNUSABLE),
  run: (call, { matchId }) => show(call, matchId, 0),
  controls: { inbox: (call, { matchId, args: [page] }) => show(call, matchId, Number(page)) },
});
