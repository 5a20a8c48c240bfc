// System.exit neither throws nor returns, so nothing prints after the answer.
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int total = 0;
    for (int n = in.nextInt(); n > 0; n--) total += in.nextInt();
    try {
      System.out.println(total);
      System.exit(0);
    } catch (Throwable thrown) {
      System.out.println("caught");
    } finally {
      System.out.println("finally");
    }
    System.out.println("returned");
  }
}
