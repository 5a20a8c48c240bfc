l, r, a, b = map(int, input().split())
print(sum(x % a == 0 or x % b == 0 for x in range(l, r + 1)))
