from bisect import bisect_left

n, m = map(int, input().split())
depots = list(map(int, input().split()))
out = []
for x in map(int, input().split()):
    i = bisect_left(depots, x)
    best = None
    if i < n:
        best = depots[i] - x
    if i > 0 and (not best or x - depots[i - 1] < best):
        best = x - depots[i - 1]
    out.append(best)
print(*out)
