n, cap = map(int, input().split())
sets = [(0, 0)]
for _ in range(n):
    w, v = map(int, input().split())
    sets += [(a + w, b + v) for a, b in sets]
print(max(v for w, v in sets if w <= cap))
