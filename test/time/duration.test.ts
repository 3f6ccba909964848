import { expect, test } from "vitest";
import { makeDuration, parseTurnLength } from "../../src/time/duration.ts";

test.each([
  ["10 seconds", ["10s", "10 secs", "ten seconds"]],
  ["30 minutes", ["30m", "half an hour", "a half hour", "half-hour", "every half hour", ".5h"]],
  ["1 hour 30 minutes", ["1h30", "1h 30m", "1,5h", "90 min", "an hour and a half", "one and a half hours"]],
  ["2 hours", ["2H", " 2 hrs. ", "２ｈ", "2-hour", "every two hours", "each 2 hours"]],
  ["9 hours 30 minutes", ["9.5h", "9 hours and 30 minutes", "9 hours and half an hour"]],
  ["1 day", ["24h", "a day", "daily", "every day"]],
  ["7 days", ["7 days", "1w", "weekly"]],
  ["14 days", ["two weeks"]],
])("%s is read as people type it, and as it is echoed", (meant, forms) => {
  for (const typed of [...forms, meant])
    expect([typed, makeDuration(parseTurnLength(typed).value)]).toEqual([typed, meant]);
});

test.each([
  ["12", "Add a unit"],
  ["-3h", "can't read"],
  ["2 dys 3h", "can't read"],
  ["1:30", "can't read"],
  ["", "can't read"],
  ["0h", "as 0 seconds"],
  ["9s", "10 seconds to 14 days"],
  ["15d", "as 15 days"],
])("“%s” is refused with its cause", (typed, cause) => {
  expect(parseTurnLength(typed).reason).toContain(cause);
});
