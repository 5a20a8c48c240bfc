#include <map>
#include <vector>

class Solution {
 public:
  static std::vector<int> pairSum(const std::vector<int>& nums, int target) {
    std::map<int, int> places;
    int place = 0;
    for (; !places.contains(target - nums[place]); ++place) places[nums[place]] = place;
    return {place, places[target - nums[place]]};
  }
};
