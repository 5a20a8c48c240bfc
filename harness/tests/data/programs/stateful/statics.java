// Relies on the static fields of two classes starting afresh.
import java.util.*;

public class Main {
  static final List<Integer> values = new ArrayList<>();

  static class Totals {
    static int total;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int n = in.nextInt(); n > 0; n--) values.add(in.nextInt());
    for (int value : values) Totals.total += value;
    System.out.println(Totals.total);
  }
}
