// Keeps its total in a system property, which outlives a fresh class loader.
import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int n = in.nextInt(); n > 0; n--) {
      System.setProperty("total", String.valueOf(Integer.getInteger("total", 0) + in.nextInt()));
    }
    System.out.println(System.getProperty("total"));
  }
}
