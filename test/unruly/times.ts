/** What the words around a time make it mean. The first that fits counts. */
const MEANINGS = [
  ["extended", /moves the deadline to $/],
  ["early", /, or from $/],
  ["hour", /Deadlines are at 8pm Berlin time \($/],
  ["resumes", /(paused until|paused, resumes) $/],
  ["closes", /closes $/, /Voting closes $/],
  ["ends", /(due|Deadline:|at the deadline,|Voting closes|(turn|stage) ends) $/],
];

/** Each time in a text, to the second. One in words that are not listed here is `unexplained`, so none goes unchecked. */
export function timesIn(text) {
  // A time is often given twice, as a date and then from now.
  return [...text.matchAll(/<t:(\d+):\w>(?: \(<t:\1:R>\))?/g)].map(({ 1: seconds, index }) => {
    const words = text.slice(Math.max(0, index - 40), index);
    const [meaning = "unexplained"] = MEANINGS.find(([, is, isNot]) => is.test(words) && !isNot?.test(words)) ?? [];
    return { meaning, time: Number(seconds) * 1000, words };
  });
}

export const isSameSecond = (shown, real) => Math.abs(shown - real) < 1000;

export const dated = (time) => (time === undefined ? "never" : new Date(time).toISOString());
