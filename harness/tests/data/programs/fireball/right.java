import java.io.*;
import java.util.*;

public class Main {
  static class Ball {
    int r, c, m, s, d;

    Ball(int r, int c, int m, int s, int d) {
      this.r = r;
      this.c = c;
      this.m = m;
      this.s = s;
      this.d = d;
    }
  }

  static final int[] DR = {-1, -1, 0, 1, 1, 1, 0, -1};
  static final int[] DC = {0, 1, 1, 1, 0, -1, -1, -1};
  static final StreamTokenizer in =
      new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
  static final List<Ball> balls = new ArrayList<>();

  static int next() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  static void merge(List<Ball> group) {
    int mass = 0, speed = 0, odd = 0;
    for (Ball b : group) {
      mass += b.m;
      speed += b.s;
      odd += b.d % 2;
    }
    if (mass < 5) return;
    Ball first = group.get(0);
    for (int d = (odd == 0 || odd == group.size()) ? 0 : 1; d < 8; d += 2) {
      balls.add(new Ball(first.r, first.c, mass / 5, speed / group.size(), d));
    }
  }

  public static void main(String[] args) throws IOException {
    int n = next(), m = next(), k = next();
    for (int i = 0; i < m; i++) balls.add(new Ball(next() - 1, next() - 1, next(), next(), next()));
    List<List<Ball>> cells = new ArrayList<>();
    for (int i = 0; i < n * n; i++) cells.add(new ArrayList<>());

    while (k-- > 0) {
      for (Ball b : balls) {
        b.r = Math.floorMod(b.r + DR[b.d] * b.s, n);
        b.c = Math.floorMod(b.c + DC[b.d] * b.s, n);
        cells.get(b.r * n + b.c).add(b);
      }
      balls.clear();
      for (List<Ball> group : cells) {
        if (group.size() == 1) balls.add(group.get(0));
        if (group.size() > 1) merge(group);
        group.clear();
      }
    }

    int answer = 0;
    for (Ball b : balls) answer += b.m;
    System.out.println(answer);
  }
}
