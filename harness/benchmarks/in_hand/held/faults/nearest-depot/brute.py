n, m = map(int, input().split())
depots = list(map(int, input().split()))
print(*[min(abs(x - d) for d in depots) for x in map(int, input().split())])
