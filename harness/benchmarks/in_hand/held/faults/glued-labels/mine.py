from functools import cmp_to_key


def compare(a, b):
    x, y = a.ljust(50, a[0]), b.ljust(50, b[0])
    return (x > y) - (x < y)


n = int(input())
words = [input().strip() for _ in range(n)]
words.sort(key=cmp_to_key(compare))
print("".join(words))
