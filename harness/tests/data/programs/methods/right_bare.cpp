class Solution {
 public:
  vector<int> luckyNumbers(vector<vector<int>>& matrix) {
    int m = matrix.size(), n = matrix[0].size();
    vector<int> rowMin(m, INT_MAX), colMax(n, INT_MIN), ans;
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        rowMin[i] = min(rowMin[i], matrix[i][j]);
        colMax[j] = max(colMax[j], matrix[i][j]);
      }
    }
    for (int i = 0; i < m; i++) {
      for (int j = 0; j < n; j++) {
        if (rowMin[i] == colMax[j]) ans.push_back(matrix[i][j]);
      }
    }
    return ans;
  }
};
