"""Print the lexicographically least string made by joining all n lowercase words in some order."""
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


n, = ints(1, 1, 50000)
for _ in range(n):
    word("abcdefghijklmnopqrstuvwxyz", 1, 50)
assert next(lines, None) is None
