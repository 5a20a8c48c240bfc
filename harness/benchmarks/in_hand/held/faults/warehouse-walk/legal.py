"""Print the fewest steps from the top left to the bottom right cell (both free), or -1."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def ints(k, lo, hi):
    row = next(lines).split()
    assert len(row) == k and all(re.fullmatch(r"0|-?[1-9][0-9]*", x) for x in row)
    row = [int(x) for x in row]
    assert all(lo <= x <= hi for x in row)
    return row


def word(alphabet, lo, hi):
    s, = next(lines).split()
    assert lo <= len(s) <= hi and set(s) <= set(alphabet)
    return s


n, m = ints(2, 1, 1000)
g = [word(".#", m, m) for _ in range(n)]
assert g[0][0] == g[-1][-1] == "."
assert next(lines, None) is None
