from functools import cmp_to_key


def compare(a, b):
    x, y = a + b, b + a
    return (x > y) - (x < y)


n = int(input())
words = [input().strip() for _ in range(n)]
words.sort(key=cmp_to_key(compare))
print("".join(words))
