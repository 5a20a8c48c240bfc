n, d = map(int, input().split())
a = list(map(int, input().split()))
print(sum(abs(a[i] - a[j]) <= d for i in range(n) for j in range(i)))
