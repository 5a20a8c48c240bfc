"""Each club lists its size and its distinct members. Print the size of the largest group linked through clubs."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


n, m = ints(2, 1, 100000)
total = 0
for _ in range(m):
    row = next(lines).split()
    assert all(re.fullmatch(r"[1-9][0-9]*", x) for x in row)
    k, *members = map(int, row)
    assert k == len(members) == len(set(members)) and max(members) <= n
    total += k
assert total <= 200000
assert next(lines, None) is None
