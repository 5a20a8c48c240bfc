import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles one source file into program.jar, and the warm runner into warm.jar. Classes never touch
 * the disk under their own names, so those need not match the file's name or the locale.
 */
public class Build {
  static final String IMPORTS =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

  public static void main(String[] arguments) throws Exception {
    String text = Files.readString(Path.of(arguments[0]));
    String name = arguments[1];
    Path support = Path.of(arguments[2]);
    boolean method = arguments.length > 3;
    if (method) {
      // The imports go on the first line, so that line numbers stay right.
      text = IMPORTS + text.replaceFirst("(?m)^[ \\t]*package\\s[^;]*;", "");
    }
    Map<String, ByteArrayOutputStream> classes = compile(name, text);
    if (method)
      classes.putAll(compile("Driver.java", Files.readString(support.resolve("Driver.java"))));
    writeJar(support.resolve("program.jar"), classes,
        method ? "crosscheck.Driver" : mainClass(classes, name));
    writeJar(support.resolve("warm.jar"),
        compile("Warm.java", Files.readString(support.resolve("Warm.java"))), "crosscheck.Warm");
  }

  static void fail(String message) {
    System.err.println(message);
    System.exit(1);
  }

  static Map<String, ByteArrayOutputStream> compile(String name, String text) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    JavaFileObject source = new SimpleJavaFileObject(
        new URI("string", null, "/" + name, null), JavaFileObject.Kind.SOURCE) {
      public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
      }

      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }

      public String getName() {
        return name;
      }
    };
    JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(
        compiler.getStandardFileManager(null, null, null)) {
      public JavaFileObject getJavaFileForOutput(
          Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
          public OutputStream openOutputStream() {
            return classes.computeIfAbsent(className, key -> new ByteArrayOutputStream());
          }
        };
      }
    };
    List<String> options = List.of("-nowarn", "-proc:none", "-XDstringConcat=inline");
    if (!compiler.getTask(null, files, null, options, null, List.of(source)).call())
      System.exit(1);
    return classes;
  }

  /** Of the classes with a main method: Main, then the file's namesake, then a public one. */
  static String mainClass(Map<String, ByteArrayOutputStream> classes, String file)
      throws Exception {
    ClassLoader loader = new ClassLoader(null) {
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name))
          return ClassLoader.getPlatformClassLoader().loadClass(name);
        return defineClass(name, classes.get(name).toByteArray(), 0, classes.get(name).size());
      }
    };
    List<Class<?>> found = new ArrayList<>();
    for (String name : classes.keySet()) {
      Class<?> candidate = loader.loadClass(name);
      for (var method : candidate.getDeclaredMethods()) {
        if (method.getName().equals("main") && Modifier.isStatic(method.getModifiers()))
          found.add(candidate);
      }
    }
    if (found.isEmpty())
      fail(file + ": no class has a static main method");
    found.sort(Comparator.comparing((Class<?> type) -> !type.getSimpleName().equals("Main"))
                   .thenComparing(type -> !file.equals(type.getSimpleName() + ".java"))
                   .thenComparing(type -> !Modifier.isPublic(type.getModifiers())));
    return found.get(0).getName();
  }

  static void writeJar(Path path, Map<String, ByteArrayOutputStream> classes, String main)
      throws IOException {
    Manifest manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, main);
    try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(path), manifest)) {
      for (var entry : classes.entrySet()) {
        jar.putNextEntry(new JarEntry(entry.getKey().replace('.', '/') + ".class"));
        entry.getValue().writeTo(jar);
      }
    }
  }
}
