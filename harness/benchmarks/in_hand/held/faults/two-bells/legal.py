"""Count the integers in [l, r] that are divisible by a or by b."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


l, r, a, b = ints(4, 1, 10**18)
assert l <= r and a <= 10**9 and b <= 10**9
assert next(lines, None) is None
