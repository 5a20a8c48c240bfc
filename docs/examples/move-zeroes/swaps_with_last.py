def moveZeroes(nums):
    last = len(nums) - 1
    for i in range(last, -1, -1):
        if nums[i] == 0:
            nums[i], nums[last] = nums[last], 0
            last -= 1
