function moveZeroes(nums) {
  let kept = 0;
  for (const value of nums) if (value !== 0) nums[kept++] = value;
  nums.fill(0, kept);
}
