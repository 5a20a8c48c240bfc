"""Print the side of the largest square of ones in a matrix of zeros and ones."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


n, m = ints(2, 1, 1000)
for _ in range(n):
    ints(m, 0, 1)
assert next(lines, None) is None
