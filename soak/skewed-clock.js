// Loaded before a bot's own code. Each SIGUSR2 moves that process's wall clock: two hours on, four back, and right again.
const SKEWS = [0, 2, -2].map((hours) => hours * 3_600_000);
const now = Date.now;
let steps = 0;
Date.now = () => now() + SKEWS[steps % SKEWS.length];
process.on("SIGUSR2", () => console.log(`The clock is off by ${SKEWS[++steps % SKEWS.length]} ms`));
