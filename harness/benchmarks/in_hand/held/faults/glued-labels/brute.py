from itertools import permutations

n = int(input())
words = [input() for _ in range(n)]
print(min("".join(p) for p in permutations(words)))
