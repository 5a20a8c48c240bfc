function zeroTriples(nums) {
  nums.sort((a, b) => a - b);
  const found = [];
  nums.forEach((first, i) => {
    if (first === nums[i - 1]) return;
    for (let low = i + 1, high = nums.length - 1; low < high; ) {
      const sum = first + nums[low] + nums[high];
      if (sum === 0 && (low === i + 1 || nums[low] !== nums[low - 1])) found.push([nums[high], nums[low], first]);
      if (sum > 0) high--;
      else low++;
    }
  });
  return found;
}
