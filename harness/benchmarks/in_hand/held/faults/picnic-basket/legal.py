"""Print the largest value of a set of items (weight, value) that weighs at most w."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


n, cap = ints(2, 1, 100000)
assert n <= 100
for _ in range(n):
    w, v = ints(2, 1, 10**9)
    assert w <= cap
assert next(lines, None) is None
