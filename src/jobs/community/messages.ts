import type { CommunityRecord, RecordId } from "../../community/kinds.ts";
import { type League, tellEndByDm, tellPerson } from "../../community/league/league.ts";
import { digestOf, isCardCurrent } from "../../community/league/view.ts";
import { nextNonce } from "../../community/record.ts";
import { DAY } from "../../time/units.ts";
import type { DeliveryResult } from "../delivery.ts";
import type { Tending } from "./guilds.ts";

/** Gives whether the league's message is as it should be, or beyond mending. */
export async function keepCard(deps: Tending, id: League["id"], lost: AbortSignal): Promise<boolean> {
  const { service, store, guilds } = deps;
  const league = await store.community.load(id);
  if (!league || (isCardCurrent(league) && !league.card.lost)) return true;
  const { result, posted } = await guilds.showCard(league, lost);
  if (result === "later" || result === "busy") return false;
  const note = (now: League): void => {
    // It has been moved meanwhile, and has a message to come in its new channel.
    if (now.card.nonce !== league.card.nonce) return;
    const { lost: wasLost, left: _, ...card } = now.card;
    // A post that was sent twice comes back as it was the first time, so it is rewritten once to be sure.
    now.card = posted ? { nonce: nextNonce(now), messageId: posted } : { ...card, shown: digestOf(league) };
    if (result === "sent") return;
    now.card.lost = true;
    if (!wasLost && now.phase !== "over" && now.waitingFor !== "channel")
      tellPerson(now, now.organiserId, { type: "channel-lost" }, service.now());
  };
  await store.community.advance(id, note);
  return posted ? keepCard(deps, id, lost) : true;
}

/** So many that must wait look like an outage, in which more tries would only be refused. */
const MOST_BLOCKED = 3;

function settle(record: CommunityRecord, nonce: string, result: DeliveryResult, now: number): void {
  const owed = record.owed.find((it) => it.nonce === nonce);
  Object.assign(record, { owed: record.owed.filter((it) => it !== owed) });
  const isUnheardEnd = owed?.notice.type === "ended" && !owed.personId && result !== "sent";
  if (record.kind === "league" && isUnheardEnd) tellEndByDm(record, now);
}

/** Sends what a record owes, in order for each recipient, and the channels' first. Gives whether nothing is left. */
export async function sendOwed({ service, store, guilds }: Tending, id: RecordId, lost: AbortSignal): Promise<boolean> {
  const blocked = new Set<string>();
  while (blocked.size < MOST_BLOCKED) {
    const record = await store.community.load(id);
    const waiting = [...(record?.owed.entries() ?? [])].filter(([, it]) => !blocked.has(it.personId ?? it.channelId));
    const next = waiting.find(([, { personId }]) => !personId) ?? waiting[0];
    if (!record || !next) break;
    const [index, { nonce, at, personId, channelId }] = next;
    const result = await guilds.send(record, index, lost);
    const now = service.now();
    if (result === "later" || (result === "busy" && now < at + DAY)) blocked.add(personId ?? channelId);
    else await store.community.advance(id, (it) => settle(it, nonce, result, now));
  }
  return blocked.size === 0;
}
