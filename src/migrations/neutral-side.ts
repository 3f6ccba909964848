/** A match or a log entry. Only Territory's state has a position. */
interface WithState {
  state?: { position?: { owners: number[] } };
}

/** Territory's neutrals go from side 4, which a fifth player would be, to -1. */
export function renumberNeutral(record: WithState): WithState {
  const { state } = record;
  if (!state?.position) return record;
  const owners = state.position.owners.map((side) => (side === 4 ? -1 : side));
  return { ...record, state: { ...state, position: { ...state.position, owners } } };
}
