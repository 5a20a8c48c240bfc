def merge(intervals):
    halves = {half for start, end in intervals for half in range(2 * start, 2 * end + 1)}
    starts = sorted(half // 2 for half in halves if half - 1 not in halves)
    ends = sorted(half // 2 for half in halves if half + 1 not in halves)
    return list(zip(starts, ends))
