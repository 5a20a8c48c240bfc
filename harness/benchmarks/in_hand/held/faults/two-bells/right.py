import math

l, r, a, b = map(int, input().split())


def multiples(k):
    return r // k - (l - 1) // k


both = math.lcm(a, b)
print(multiples(a) + multiples(b) - multiples(both))
