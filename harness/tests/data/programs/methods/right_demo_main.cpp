class Solution {
 public:
  vector<int> luckyNumbers(const vector<vector<int>>& matrix) {
    vector<int> colMax = matrix[0], ans;
    for (auto& row : matrix) {
      for (size_t j = 0; j < row.size(); j++) colMax[j] = max(colMax[j], row[j]);
    }
    for (auto& row : matrix) {
      int low = *min_element(row.begin(), row.end());
      ans.insert(ans.end(), count(colMax.begin(), colMax.end(), low), low);
    }
    return ans;
  }
};

int main() {
  vector<vector<int>> matrix = {{3, 7, 8}, {9, 11, 13}, {15, 16, 17}};
  for (int x : Solution().luckyNumbers(matrix)) cout << "Lucky: " << x << endl;
}
