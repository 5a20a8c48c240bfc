// The package names folders that the file is not in.
package judge.week3;

import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int total = 0;
    for (int n = in.nextInt(); n > 0; n--) total += in.nextInt();
    System.out.println(total);
  }
}
