def pairSum(nums, target):
    return next([i, j] for j in range(len(nums)) for i in range(j) if nums[i] + nums[j] == target)
