function merge(intervals) {
  const merged = [];
  for (const [start, end] of intervals.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    if (start <= merged.at(-1)?.[1]) merged.at(-1)[1] = end;
    else merged.push([start, end]);
  }
  return merged;
}
