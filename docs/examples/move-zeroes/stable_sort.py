def moveZeroes(nums):
    nums.sort(key=lambda value: value == 0)
