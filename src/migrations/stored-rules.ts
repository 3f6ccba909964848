/** What every match of Territory was played under, before that could be chosen. */
const GIVEN = { set: "classic", players: 4, regions: 15, lastTurn: 25, domination: 12 };

/** A state or a view. Only Territory's have a board. */
type Boarded = { board?: unknown } | undefined;

function withRules<Holder extends object>(holder: Holder, key: keyof Holder): Holder {
  const held = holder[key] as Boarded;
  return held?.board ? { ...holder, [key]: { ...held, rules: GIVEN } } : holder;
}

/** For a match or a log entry. A lobby has begun under no rules yet, so it gets those that can be set from its card. */
export function storeRules(record: { state?: Boarded; game?: string; phase?: string; rulesVersion?: number }): object {
  const isLobby = record.game === "territory" && record.phase === "lobby" && record.rulesVersion === 1;
  return isLobby ? { ...record, rulesVersion: 2 } : withRules(record, "state");
}

/** For an owed message, whose view is a seat's or the channel's. */
export function showRules(envelope: { post: { brief?: { view?: Boarded }; match?: { view?: Boarded } } }): object {
  const { post } = envelope;
  if (post.brief) return { ...envelope, post: { ...post, brief: withRules(post.brief, "view") } };
  return post.match ? { ...envelope, post: { ...post, match: withRules(post.match, "view") } } : envelope;
}
