// Works in a thread with a large stack, which prints after main returns.
import java.util.Scanner;
import java.util.concurrent.locks.LockSupport;

public class Main {
  static void solve() {
    LockSupport.parkNanos(5_000_000);
    Scanner in = new Scanner(System.in);
    int total = 0;
    for (int n = in.nextInt(); n > 0; n--) total += in.nextInt();
    System.out.println(total);
  }

  public static void main(String[] args) {
    new Thread(null, Main::solve, "solver", 1 << 24).start();
  }
}
