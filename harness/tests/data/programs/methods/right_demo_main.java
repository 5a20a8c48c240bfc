public class Solution {
  public static List<Integer> luckyNumbers(int[][] matrix) {
    List<Integer> ans = new LinkedList<>();
    for (int[] row : matrix) {
      for (int j = 0; j < row.length; j++) {
        if (isLucky(matrix, row, j)) ans.add(row[j]);
      }
    }
    return ans;
  }

  private static boolean isLucky(int[][] matrix, int[] row, int j) {
    for (int value : row) {
      if (value < row[j]) return false;
    }
    for (int[] other : matrix) {
      if (other[j] > row[j]) return false;
    }
    return true;
  }

  public static void main(String[] args) {
    System.out.println(luckyNumbers(new int[][] {{3, 7, 8}, {9, 11, 13}, {15, 16, 17}}));
  }
}
