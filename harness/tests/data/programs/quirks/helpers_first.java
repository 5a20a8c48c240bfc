// The entry point is in the last class, and no class is public.
import java.util.Scanner;

interface Sink {
  void accept(int value);
}

class Adder implements Sink {
  int total;

  @Override
  public void accept(int value) {
    total += value;
  }
}

class Summation {
  static class Input {
    final Scanner words = new Scanner(System.in);
  }

  public static void main(String[] args) {
    Scanner in = new Input().words;
    Adder adder = new Adder();
    for (int n = in.nextInt(); n > 0; n--) adder.accept(in.nextInt());
    System.out.println(adder.total);
  }
}
