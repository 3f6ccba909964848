import type { RecordId } from "../../community/kinds.ts";
import { type League, tellPerson } from "../../community/league/league.ts";
import { digestOf, isCardCurrent } from "../../community/league/view.ts";
import { nextNonce } from "../../community/record.ts";
import { ok } from "../../games/result.ts";
import { DAY } from "../../time/units.ts";
import type { DeliveryResult } from "../delivery.ts";
import type { Tending } from "./guilds.ts";

const isSettled = (result: DeliveryResult): boolean => result !== "later" && result !== "busy";

/** Gives whether the league's message is as it should be, or beyond mending. */
export async function keepCard(deps: Tending, id: League["id"], lost: AbortSignal): Promise<boolean> {
  const { service, store, guilds } = deps;
  const league = await store.community.load(id);
  if (!league || isCardCurrent(league)) return true;
  const { result, posted } = await guilds.showCard(league, lost);
  if (!isSettled(result)) return false;
  const note = (now: League): void => {
    // It has been moved meanwhile, and has a message to come in its new channel.
    if (now.card.nonce !== league.card.nonce) return;
    const { lost: wasLost, ...card } = now.card;
    // A post that was sent twice comes back as it was the first time, so it is rewritten once to be sure.
    now.card = posted ? { nonce: nextNonce(now), messageId: posted } : { ...card, shown: digestOf(league) };
    if (result !== "unreachable") return;
    now.card.lost = true;
    if (!wasLost && now.phase !== "over" && now.waitingFor !== "channel")
      tellPerson(now, now.organiserId, { type: "channel-lost" }, service.now());
  };
  await store.community.edit(id, (it) => ok(note(it)), { byJob: true });
  return posted ? keepCard(deps, id, lost) : true;
}

/** Sends what a record owes, in order for each recipient. Gives whether nothing is left. */
export async function sendOwed({ service, store, guilds }: Tending, id: RecordId, lost: AbortSignal): Promise<boolean> {
  const blocked = new Set<string>();
  for (;;) {
    const record = await store.community.load(id);
    const index = record?.owed.findIndex(({ personId, channelId }) => !blocked.has(personId ?? channelId)) ?? -1;
    const owed = record?.owed[index];
    if (!record || !owed) return blocked.size === 0;
    const result = await guilds.send(record, index, lost);
    if (result === "later") return false;
    if (!isSettled(result) && service.now() < owed.at + DAY) blocked.add(owed.personId ?? owed.channelId);
    else {
      const settle = (it: typeof record): unknown =>
        Object.assign(it, { owed: it.owed.filter(({ nonce }) => nonce !== owed.nonce) });
      await store.community.edit(id, (it) => ok(settle(it)), { byJob: true });
    }
  }
}
