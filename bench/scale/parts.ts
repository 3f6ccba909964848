export const PARTS = ["growth", "deadlines", "pictures", "words", "workers"] as const;
