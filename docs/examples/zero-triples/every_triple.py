from itertools import combinations


def zeroTriples(nums):
    return list({tuple(sorted(three)) for three in combinations(nums, 3) if sum(three) == 0})
