"""For each test, print the least non-negative integer missing from the array."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


t, = ints(1, 1, 10000)
total = 0
for _ in range(t):
    n, = ints(1, 1, 200000)
    ints(n, 0, 10**9)
    total += n
assert total <= 200000
assert next(lines, None) is None
