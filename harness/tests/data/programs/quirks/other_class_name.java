// The public class is named after neither the file nor what a judge asks for.
// Before submitting, rename it to: public class Main
import java.util.Scanner;

public class Problem_1001_Sum {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int total = 0;
    for (int n = in.nextInt(); n > 0; n--) total += in.nextInt();
    System.out.println(total);
  }
}
