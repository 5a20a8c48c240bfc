def pairSum(nums, target):
    places = {value: i for i, value in enumerate(nums)}
    return next([i, places[target - x]] for i, x in enumerate(nums) if target - x in places)
