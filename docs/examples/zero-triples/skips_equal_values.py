def zeroTriples(nums):
    values = set(nums)
    return [[a, b, -a - b] for a in values for b in values if a < b < -a - b and -a - b in values]
