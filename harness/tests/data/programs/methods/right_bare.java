class Solution {
  public List<Integer> luckyNumbers(int[][] matrix) {
    int[] colMax = new int[matrix[0].length];
    Arrays.fill(colMax, Integer.MIN_VALUE);
    for (int[] row : matrix) {
      for (int j = 0; j < row.length; j++) colMax[j] = Math.max(colMax[j], row[j]);
    }
    List<Integer> ans = new ArrayList<>();
    for (int[] row : matrix) {
      int low = Arrays.stream(row).min().getAsInt();
      for (int high : colMax) {
        if (high == low) ans.add(low);
      }
    }
    return ans;
  }
}
