package crosscheck;

import java.util.HashSet;
import java.util.Set;

/** Arithmetic that gives what Java's own gives, and reports an overflow. See core/isolation/sanitizer_reports.hpp. */
public class Exact {
  static final Set<String> reported = new HashSet<>();

  static synchronized void report(String place, Object value, String type, int bits) {
    if (reported.add(place))
      System.err.println("\n\u001f" + bits + "\u001f" + place + ": runtime error: integer overflow: " + value
          + " does not fit in " + type);
  }

  static long narrowed(long value, long result, String type, int bits, String place) {
    if (value != result && !reported.contains(place))
      report(place, value, type, bits);
    return result;
  }

  public static int toInt(long value, String place) {
    return (int) narrowed(value, (int) value, "an int", 32, place);
  }

  public static int toShort(int value, String place) {
    return (int) narrowed(value, (short) value, "a short", 16, place);
  }

  public static int toChar(int value, String place) {
    return (int) narrowed(value, (char) value, "a char", 16, place);
  }

  public static int toByte(int value, String place) {
    return (int) narrowed(value, (byte) value, "a byte", 8, place);
  }

  public static int toInt(double value, String place) {
    if (Math.abs(value) >= 0x1p31)
      report(place, value, "an int", 32);
    return (int) value;
  }

  public static long toLong(double value, String place) {
    if (Math.abs(value) > 0x1p53)
      report(place, value, "the 53 exact bits of a double", 53);
    return (long) value;
  }

  public static int add(int a, int b, String place) {
    return toInt((long) a + b, place);
  }

  public static int subtract(int a, int b, String place) {
    return toInt((long) a - b, place);
  }

  public static int multiply(int a, int b, String place) {
    return toInt((long) a * b, place);
  }

  public static long add(long a, long b, String place) {
    if (((a ^ a + b) & (b ^ a + b)) < 0)
      report(place, "a sum", "a long", 64);
    return a + b;
  }

  public static long subtract(long a, long b, String place) {
    if (((a ^ b) & (a ^ a - b)) < 0)
      report(place, "a difference", "a long", 64);
    return a - b;
  }

  public static long multiply(long a, long b, String place) {
    if (Math.multiplyHigh(a, b) != a * b >> 63)
      report(place, "a product", "a long", 64);
    return a * b;
  }
}
