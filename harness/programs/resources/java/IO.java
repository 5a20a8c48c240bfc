package crosscheck;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;

/** Java 25's class of this name, for an older JDK. */
public class IO {
  private static final BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));

  public static void print(Object value) {
    System.out.print(value);
    System.out.flush();
  }

  public static void println(Object value) {
    System.out.println(value);
  }

  public static void println() {
    System.out.println();
  }

  public static String readln() {
    try {
      return lines.readLine();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  public static String readln(String prompt) {
    print(prompt);
    return readln();
  }
}
