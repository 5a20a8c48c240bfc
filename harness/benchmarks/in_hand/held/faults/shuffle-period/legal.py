"""Print how many times a permutation must be applied (at least once) to restore the order."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


n, = ints(1, 1, 100)
assert len(set(ints(n, 1, n))) == n
assert next(lines, None) is None
