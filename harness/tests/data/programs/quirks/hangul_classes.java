// Hangul class names become file names, which an ASCII locale cannot spell.
import java.util.Scanner;

public class 수열의_합 {
  static class 계산기 {
    int 합계;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    계산기 계산 = new 계산기();
    for (int n = in.nextInt(); n > 0; n--) 계산.합계 += in.nextInt();
    System.out.println(계산.합계);
  }
}
