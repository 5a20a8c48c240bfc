package crosscheck;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/**
 * The hooks of an instrumented program. guide/trace.hpp has the layout of the file. A warm runner
 * loads this class once, so a run's state lies in the file, whose counts start at 0.
 */
public class Trace {
  static final int MOST_STEPS = 300_000, MOST_SITES = 4096, MOST_TEXTS = 32, TEXT_BYTES = 32;
  static final int SITE_COUNT = 0, STEPS = 8, TEXT_COUNT = 16, CUT = 24, TEXTS = 48;
  static final int SITES = TEXTS + 2 * MOST_TEXTS * TEXT_BYTES;
  static final int HITS = 8, EQUAL = 16, DISTANCE = 24, RIGHT = 32, SITE_BYTES = 40;

  static final ByteBuffer file;
  static final int[] slots = new int[4 * MOST_SITES];
  static long previous;

  static {
    try (RandomAccessFile opened = new RandomAccessFile(System.getenv("CROSSCHECK_TRACE"), "rw")) {
      file = opened.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, opened.length());
      file.order(ByteOrder.nativeOrder());
      for (int at = 0; at < TEXTS; at += 8) file.putLong(at, 0);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  static long raise(int at) {
    long count = file.getLong(at);
    file.putLong(at, count + 1);
    return count;
  }

  /** False once the run has been traced for long enough. */
  static boolean spend() {
    if (file.getLong(STEPS) > MOST_STEPS) {
      file.putLong(CUT, 1);
      return false;
    }
    if (raise(STEPS) == 0) {
      java.util.Arrays.fill(slots, 0);
      previous = 0;
    }
    return file.getLong(SITE_COUNT) < MOST_SITES;
  }

  static int visit(long id) {
    int slot = (int) (id * 0x9e3779b97f4a7c15L >>> 50);
    while (slots[slot] != 0 && file.getLong(slots[slot]) != id) slot = (slot + 1) % slots.length;
    if (slots[slot] == 0) {
      slots[slot] = SITES + SITE_BYTES * (int) raise(SITE_COUNT);
      for (int at = 0; at < SITE_BYTES; at += 8) file.putLong(slots[slot] + at, at == 0 ? id : 0);
    }
    raise(slots[slot] + HITS);
    return slots[slot];
  }

  public static void step(int place) {
    if (!spend())
      return;
    visit(previous << 32 | place << 1);
    previous = place;
  }

  public static void ints(int left, int right, int place) {
    longs(left, right, place);
  }

  public static int longs(long left, long right, int place) {
    int order = Long.compare(left, right);
    if (!spend())
      return order;
    int site = visit(place << 1 | 1);
    long distance = Math.abs((double) left - right) > 9e18 ? order * Long.MAX_VALUE : left - right;
    long nearest = file.getLong(site + DISTANCE);
    if (order == 0)
      raise(site + EQUAL);
    else if (nearest == 0 || Math.abs(distance) < Math.abs(nearest))
      file.putLong(site + DISTANCE, distance).putLong(site + RIGHT, right);
    return order;
  }

  public static int doubles(double left, double right, int unordered, int place) {
    double scale = Math.abs(left) + Math.abs(right) < 1e9 ? 1e6 : 1;
    longs((long) (left * scale), (long) (right * scale), place);
    return left < right ? -1 : left > right ? 1 : left == right ? 0 : unordered;
  }

  /** A remainder is a comparison with the nearest multiple. */
  public static long longRemainder(long left, long right, int place) {
    if (right > 2 && spend()) {
      int divisor = visit(1L << 32 | place << 1 | 1) + RIGHT;
      file.putLong(divisor, Math.max(right, file.getLong(divisor)));
      longs(left, Math.floorDiv(left + right / 2, right) * right, place);
    }
    return left % right;
  }

  public static int intRemainder(int left, int right, int place) {
    return (int) longRemainder(left, right, place);
  }

  public static void objects(Object left, Object right, int place) {
    if ((left instanceof Integer || left instanceof Long) && right != null
        && right.getClass() == left.getClass())
      longs(((Number) left).longValue(), ((Number) right).longValue(), place);
    if (!(left instanceof String && right instanceof String))
      return;
    longs(((String) left).compareTo((String) right), 0, place);
    if (left.equals(right) || file.getLong(TEXT_COUNT) >= MOST_TEXTS)
      return;
    int at = TEXTS + 2 * TEXT_BYTES * (int) raise(TEXT_COUNT);
    for (String text : new String[] {(String) left, (String) right}) {
      for (int i = 0; i < TEXT_BYTES; i++)
        file.put(at++, (byte) (i < Math.min(text.length(), TEXT_BYTES - 1) ? text.charAt(i) : 0));
    }
  }
}
