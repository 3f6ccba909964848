/** Who and where this tab is. It lives in the address, so a reload keeps it and Back undoes a move. */
export interface Spot {
  person?: string;
  /** A channel's id, or "dm". The first screen has none. */
  place?: string;
}

export const readSpot = (): Spot => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
