/** A store that holds something of a person outside their matches. Listed in `personalIn`, it joins /privacy. */
export interface Personal {
  /** Plain data that they may see. */
  exportOf(personId: string): Promise<unknown>;
  /** Twice is harmless. */
  erase(personId: string): Promise<void>;
}
