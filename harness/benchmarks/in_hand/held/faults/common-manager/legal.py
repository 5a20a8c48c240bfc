"""Employee i (2..n) has a boss with a smaller number. Print the lowest common ancestor of each pair."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


n, q = ints(2, 1, 200000)
assert n >= 2
assert all(p < i for i, p in enumerate(ints(n - 1, 1, n), 2))
for _ in range(q):
    ints(2, 1, n)
assert next(lines, None) is None
