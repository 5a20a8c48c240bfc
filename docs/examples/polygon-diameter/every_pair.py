points = [tuple(map(int, input().split())) for _ in range(int(input()))]
print(max((x - u) ** 2 + (y - v) ** 2 for x, y in points for u, v in points))
