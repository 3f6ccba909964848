/** A mistake of the operator's, not a bug of ours: printed as one sentence with no stack trace, and exit code 1. */
export class Complaint extends Error {
  override name = "Complaint";
}
