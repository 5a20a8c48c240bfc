// Prints from a shutdown hook.
import java.util.Scanner;

public class Main {
  static volatile int total;

  public static void main(String[] args) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(total)));
    Scanner in = new Scanner(System.in);
    for (int n = in.nextInt(); n > 0; n--) total += in.nextInt();
  }
}
