import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/**
 * Compiles and runs Instrument, with the ASM of the class path, or else the copy that JDKs had
 * until version 24, or else that of Debian's libasm-java.
 */
public class WithAsm {
  static final String ASM = "org.objectweb.asm", INTERNAL = "jdk.internal." + ASM;
  static final File DEBIANS = new File("/usr/share/java/asm.jar");

  static boolean has(String library) {
    return ClassLoader.getSystemResource(library.replace('.', '/') + "/ClassReader.class") != null;
  }

  public static void main(String[] arguments) throws Exception {
    Path support = Path.of(arguments[0]);
    Path source = support.resolve("Instrument.java");
    List<String> options = new ArrayList<>(List.of("-d", support.toString(), source.toString(),
        support.resolve("Trace.java").toString(), support.resolve("Exact.java").toString()));
    if (!has(ASM) && has(INTERNAL)) {
      Files.writeString(source, Files.readString(source).replace(ASM, INTERNAL));
      options.add("--add-exports=java.base/" + INTERNAL + "=ALL-UNNAMED");
    } else if (!has(ASM)) {
      if (!DEBIANS.isFile()) {
        System.err.println("this JDK has no ASM; install libasm-java, or put asm.jar in CLASSPATH");
        System.exit(1);
      }
      options.addAll(List.of("-cp", DEBIANS.toString()));
    }
    if (ToolProvider.getSystemJavaCompiler().run(null, null, null, options.toArray(new String[0]))
        != 0)
      System.exit(1);
    new URLClassLoader(new URL[] {support.toUri().toURL(), DEBIANS.toURI().toURL()})
        .loadClass("Instrument")
        .getMethod("main", String[].class)
        .invoke(null, (Object) arguments);
  }
}
