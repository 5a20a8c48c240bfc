"""The oracle: the value that no other exceeds."""

input()
values = list(map(int, input().split()))
print(next(x for x in values if all(x >= y for y in values)))
