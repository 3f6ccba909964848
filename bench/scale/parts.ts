export const PARTS = ["growth", "deadlines", "words", "workers", "pictures"] as const;
