n, m = map(int, input().split())
groups = [{i} for i in range(1, n + 1)]
for _ in range(m):
    club = set(list(map(int, input().split()))[1:])
    merged = set().union(*[g for g in groups if g & club])
    groups = [g for g in groups if not g & club] + [merged]
print(max(map(len, groups)))
