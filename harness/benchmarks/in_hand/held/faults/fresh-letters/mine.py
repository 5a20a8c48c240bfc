import sys

input = sys.stdin.readline
for _ in range(int(input())):
    n = int(input())
    s = input().strip()
    last = {}
    start = best = 0
    for i, c in enumerate(s):
        if c in last:
            start = last[c] + 1
        last[c] = i
        best = max(best, i - start + 1)
    print(best)
