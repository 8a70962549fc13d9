/** Says whether a page number is new. Evenly spaced numbers are kept as one run, so that memory stays flat. */
export function firstVisits(): (page: number) => boolean {
  const runs: { from: number; to: number; step: number }[] = [];
  let highest = -Infinity;
  return (page) => {
    if (
      page <= highest &&
      runs.some(({ from, to, step }) => page >= from && page <= to && (page - from) % step === 0)
    )
      return false;
    highest = Math.max(highest, page);
    const run = runs.at(-1);
    if (run && page > run.to && (run.from === run.to || page - run.to === run.step)) {
      run.step = page - run.to;
      run.to = page;
    } else runs.push({ from: page, to: page, step: 1 });
    return true;
  };
}
