export interface Clause {
  /** Its words, each with a space after it. */
  text: string;
  /** The word that joins it to the one before, such as "if" or "or". Empty after a stop or a comma. */
  link: string;
  sentence: number;
  /** Its sentence ends in a question mark. */
  asks: boolean;
  /** Why it proposes nothing: it tells what another said, what is past or what might be, or passes judgement on terms. */
  aside?: "reported" | "past" | "supposed" | "judged";
}
