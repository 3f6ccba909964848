export const PARTS = ["order", "turn", "growth", "deadlines", "words", "workers", "pictures"] as const;
