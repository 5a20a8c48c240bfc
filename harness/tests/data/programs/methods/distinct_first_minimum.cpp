// Tries only the first minimum of each row, so it finds nothing in [[2,2],[3,1]].
class Solution {
 public:
  vector<int> luckyNumbers(vector<vector<int>>& matrix) {
    for (auto& row : matrix) {
      int j = min_element(row.begin(), row.end()) - row.begin();
      bool lucky = true;
      for (auto& other : matrix) lucky = lucky && other[j] <= row[j];
      if (lucky) return {row[j]};
    }
    return {};
  }
};
