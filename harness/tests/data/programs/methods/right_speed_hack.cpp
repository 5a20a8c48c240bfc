static const auto speedup = []() {
  ios_base::sync_with_stdio(false);
  cin.tie(NULL);
  cout.tie(NULL);
  return 0;
}();

class Solution {
 public:
  vector<int> luckyNumbers(vector<vector<int>>& matrix) {
    // Again, now that the driver may have started to read.
    ios_base::sync_with_stdio(false);
    cin.tie(NULL);
    vector<int> ans;
    for (auto& row : matrix) {
      int low = *min_element(row.begin(), row.end());
      for (int j = 0; j < row.size(); j++) {
        auto notAbove = [&](auto& other) { return other[j] <= low; };
        if (row[j] == low && all_of(matrix.begin(), matrix.end(), notAbove)) ans.push_back(low);
      }
    }
    return ans;
  }
};
