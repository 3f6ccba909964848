/** The listeners stay, because under npm a Ctrl-C arrives twice and the second must not cut the drain short. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopping.abort());
  return stopping.signal;
}
