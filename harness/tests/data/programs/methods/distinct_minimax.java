// Reports the lucky value once, however many cells hold it.
class Solution {
  public List<Integer> luckyNumbers(int[][] matrix) {
    int bestRow = Integer.MIN_VALUE;
    for (int[] row : matrix) bestRow = Math.max(bestRow, Arrays.stream(row).min().getAsInt());
    for (int j = 0; j < matrix[0].length; j++) {
      int high = Integer.MIN_VALUE;
      for (int[] row : matrix) high = Math.max(high, row[j]);
      if (high == bestRow) return Collections.singletonList(high);
    }
    return Collections.emptyList();
  }
}
