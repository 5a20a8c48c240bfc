package crosscheck;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * The warm runner for Java: a new class loader for each request, so that statics start afresh. It
 * quits if the program touches state that outlives a loader. See run/warm.hpp.
 */
public class Warm {
  static final Set<String> OUTLIVING =
      Set.of("addShutdownHook", "halt", "setProperty", "setProperties", "getProperties",
          "clearProperty", "setDefault", "setDefaultUncaughtExceptionHandler", "getRuntime",
          "java/io/FileDescriptor", "java/lang/ProcessBuilder", "java/util/concurrent/ForkJoinPool",
          "java/util/concurrent/CompletableFuture", "/dev/stdout");

  static final Map<String, byte[]> classes = new HashMap<>();
  static final FileInputStream stdin = new FileInputStream(FileDescriptor.in);
  static final FileOutputStream stdout = new FileOutputStream(FileDescriptor.out);
  static final FileOutputStream stderr = new FileOutputStream(FileDescriptor.err);
  static volatile boolean exited;
  static volatile int status;

  /** Stands in for System.exit. The program may catch what it throws, but can print no more. */
  public static void exit(int code) {
    if (!exited)
      status = code;
    exited = true;
    throw new Error("exit");
  }

  public static void main(String[] arguments) throws Exception {
    String main;
    try (JarFile jar = new JarFile(arguments[0])) {
      main = jar.getManifest().getMainAttributes().getValue("Main-Class");
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (!entry.getName().endsWith(".class") || entry.getName().equals("crosscheck/Trace.class"))
          continue;
        String name = entry.getName().replaceFirst("\\.class$", "").replace('/', '.');
        classes.put(name, redirectExit(jar.getInputStream(entry).readAllBytes()));
      }
    }
    InputStream requests = new FileInputStream("/proc/self/fd/3");
    OutputStream replies = new FileOutputStream("/proc/self/fd/4");
    replies.write("0 0\n".getBytes());
    while (requests.read() >= 0) {
      run(main, Arrays.copyOfRange(arguments, 1, arguments.length));
      replies.write((((status & 255) << 8) + " " + peakKilobytes() + "\n").getBytes());
    }
    Runtime.getRuntime().halt(0);
  }

  static String peakKilobytes() throws IOException {
    try (InputStream file = new FileInputStream("/proc/self/status")) {
      String text = new String(file.readAllBytes(), StandardCharsets.ISO_8859_1);
      int at = text.indexOf("VmHWM:") + 6;
      return text.substring(at, text.indexOf("kB", at)).trim();
    }
  }

  static void run(String main, String[] arguments) throws Exception {
    exited = false;
    status = 0;
    OutputStream sink = new OutputStream() {
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
      }

      public void write(byte[] bytes, int from, int count) throws IOException {
        if (!exited)
          stdout.write(bytes, from, count);
      }
    };
    ByteArrayOutputStream input = new ByteArrayOutputStream();
    stdin.transferTo(input);
    if (System.getenv("CROSSCHECK_SEEDED") != null)
      Arrays.setAll(arguments, i -> arguments[i].replace("{seed}", input.toString().trim()));
    System.setIn(new BufferedInputStream(new ByteArrayInputStream(input.toByteArray())));
    System.setOut(new PrintStream(new BufferedOutputStream(sink), true));
    System.setErr(new PrintStream(stderr) {
      public void close() {}
    });
    ClassLoader loader = new ClassLoader(Warm.class.getClassLoader()) {
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null)
          throw new ClassNotFoundException(name);
        return defineClass(name, bytes, 0, bytes.length);
      }

      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!classes.containsKey(name))
          return super.loadClass(name, resolve);
        synchronized (this) {
          Class<?> loaded = findLoadedClass(name);
          return loaded != null ? loaded : findClass(name);
        }
      }
    };
    Runnable body = () -> {
      try {
        Method method = loader.loadClass(main).getMethod("main", String[].class);
        method.setAccessible(true);
        method.invoke(null, (Object) arguments);
      } catch (Throwable thrown) {
        if (exited)
          return;
        status = 1;
        Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
        cause.setStackTrace(Arrays.stream(cause.getStackTrace())
                                .takeWhile(frame -> !frame.getClassName().contains(".reflect."))
                                .toArray(StackTraceElement[] ::new));
        System.err.print("Exception in thread \"main\" ");
        cause.printStackTrace();
      }
    };
    new Thread(PROGRAM, body, "main").start();
    awaitThreads();
  }

  static final ThreadGroup PROGRAM = new ThreadGroup("main");

  /** A process ends with its last thread that is not a daemon. One left over spoils the runner. */
  static void awaitThreads() throws InterruptedException {
    while (true) {
      Thread[] threads = new Thread[PROGRAM.activeCount() + 16];
      int count = PROGRAM.enumerate(threads);
      if (count == 0)
        return;
      int next = 0;
      while (next < count && threads[next].isDaemon()) next++;
      if (next == count)
        Runtime.getRuntime().halt(0);
      threads[next].join();
    }
  }

  /** Points a class file's references to System.exit at this class, by its constant pool. */
  static byte[] redirectExit(byte[] file) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    int count = bytes.getChar(8);
    int[] offsets = new int[count];
    String[] texts = new String[count];
    int at = 10;
    for (int index = 1; index < count; index++) {
      offsets[index] = at;
      int tag = file[at];
      if (tag == 1) {
        texts[index] = new String(file, at + 3, bytes.getChar(at + 1), StandardCharsets.UTF_8);
        if (OUTLIVING.contains(texts[index]))
          Runtime.getRuntime().halt(0);
        at += 3 + bytes.getChar(at + 1);
      } else if (tag == 5 || tag == 6) {
        at += 9;
        index++;
      } else {
        at += tag == 15 ? 4 : tag == 7 || tag == 8 || tag == 16 || tag >= 19 ? 3 : 5;
      }
    }
    for (int offset : offsets) {
      if (offset == 0 || file[offset] != 10)
        continue;
      String owner = texts[bytes.getChar(offsets[bytes.getChar(offset + 1)] + 1)];
      String name = texts[bytes.getChar(offsets[bytes.getChar(offset + 3)] + 1)];
      if (owner.equals("java/lang/System") && name.equals("exit"))
        bytes.putChar(offset + 1, (char) (count + 1));
    }
    bytes.putChar(8, (char) (count + 2));
    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(patched);
    out.write(file, 0, at);
    out.writeByte(1);
    out.writeUTF("crosscheck/Warm");
    out.writeByte(7);
    out.writeShort(count);
    out.write(file, at, file.length - at);
    return patched.toByteArray();
  }
}
