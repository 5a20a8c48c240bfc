// Reads its input and takes hold of System.out before main starts, then closes both streams.
import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
  static final PrintWriter out = new PrintWriter(System.out);
  static int total;

  static {
    try (Scanner in = new Scanner(System.in)) {
      for (int n = in.nextInt(); n > 0; n--) total += in.nextInt();
    }
  }

  public static void main(String[] args) {
    out.println(total);
    out.close();
  }
}
