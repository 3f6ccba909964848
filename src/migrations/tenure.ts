interface Holder {
  seat: string;
  turns: number;
  substitute?: true;
  left?: true;
}

/**
 * Notes which turns each person held their seat for. Where it changed hands that was not kept, so only what is sure is
 * given: its present holder's last turn, or as many as a leaver with no successor was counted for.
 */
export function recordTenure(match: { turn: number; phase: string; holders: Record<string, Holder> }): object {
  const last = match.phase === "finished" ? match.turn : match.turn - 1;
  const all = Object.values(match.holders);
  function heldBy(holder: Holder): number[][] {
    const shared = holder.substitute || all.some((other) => other !== holder && other.seat === holder.seat);
    if (last < 1) return [];
    if (!shared && !holder.left) return [[1, last]];
    if (holder.turns === 0) return [];
    // The orders given since they left are a secret from them.
    if (!shared) return [[1, holder.turns]];
    return holder.left ? [] : [[last, last]];
  }
  const holders = Object.entries(match.holders).map(([id, holder]) => [id, { ...holder, held: heldBy(holder) }]);
  return { ...match, holders: Object.fromEntries(holders) };
}
