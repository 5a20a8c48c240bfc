"""Print the length of the longest proper prefix of a lowercase string that is also its suffix."""
import re
import sys

lines = iter(sys.stdin.read().rstrip().split("\n"))


def word(alphabet, lo, hi):
    s, = next(lines).split()
    assert lo <= len(s) <= hi and set(s) <= set(alphabet)
    return s


word("abcdefghijklmnopqrstuvwxyz", 1, 10**6)
assert next(lines, None) is None
