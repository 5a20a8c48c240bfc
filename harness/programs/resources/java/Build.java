import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles one source file into program.jar, and the warm runner into warm.jar. Classes never touch
 * the disk under their own names, so those need not match the file's name or the locale.
 */
public class Build {
  // These go on the first line, so that line numbers stay right.
  static final String IMPORTS =
      "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; "
      + "import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.regex.*; ";
  static final Pattern PACKAGE = Pattern.compile("(?m)^[ \\t]*package\\s+([^;\\s]*)\\s*;");
  static final boolean ANY_VERSION = !"fixed".equals(System.getProperty("versions"));

  static Path support;
  static final List<File> libraries = new ArrayList<>();

  final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
  final List<String> own = new ArrayList<>(); // The classes of the first source.
  final Set<String> read = new LinkedHashSet<>();
  final StringWriter errors = new StringWriter();
  final List<File> classPath = new ArrayList<>(libraries);
  boolean compiled;

  public static void main(String[] arguments) throws Exception {
    String text = Files.readString(Path.of(arguments[0]));
    String name = arguments[1];
    support = Path.of(arguments[2]);
    for (String entry : System.getenv().getOrDefault("CLASSPATH", "").split(":")) {
      if (!entry.isEmpty())
        libraries.add(new File(entry));
    }
    boolean method = arguments.length > 3;
    String unpackaged = PACKAGE.matcher(text).replaceFirst("");
    List<String> helpers = new ArrayList<>(List.of("Driver.java", "Nodes.java", "Pair.java"));
    for (String node : List.of("ListNode", "TreeNode")) {
      if (supportText("signature").contains("SUPPLY_" + node))
        helpers.add(node + ".java");
    }
    Build build = method ? withNeighbours(name, IMPORTS + "import javafx.util.*; " + unpackaged,
                      helpers.toArray(new String[0]))
                         : withNeighbours(name, text);
    if (!method && !build.compiled && ANY_VERSION)
      build = asJava25(name, unpackaged, build);
    if (!build.compiled)
      fail(build.errors.toString());
    build.writeJar("program.jar", method ? "crosscheck.Driver" : build.entryPoint(name));
    Files.write(support.resolve("depends"), build.read);
    new Build("Warm.java", supportText("Warm.java"), List.of())
        .writeJar("warm.jar", "crosscheck.Warm");
  }

  static String supportText(String name) throws IOException {
    return Files.readString(support.resolve(name));
  }

  static void fail(String message) {
    System.err.println(message);
    System.exit(1);
  }

  static void remark(String text) throws IOException {
    Files.writeString(support.resolve("remark"), text);
  }

  /**
   * It is compiled alone first, so that a neighbour's Scanner.java cannot replace the library's.
   */
  static Build withNeighbours(String name, String text, String... helpers) throws Exception {
    Build alone = new Build(name, text, List.of(), helpers);
    File folder = new File(System.getProperty("folder", "."));
    if (alone.compiled || !folder.isDirectory())
      return alone;
    File root = folder;
    Matcher line = PACKAGE.matcher(text);
    for (int depth = line.find() ? line.group(1).split("\\.").length : 0;
         depth > 0 && root.getParentFile() != null; depth--)
      root = root.getParentFile();
    return new Build(name, text, List.of(folder, root), helpers);
  }

  /** Java 25 has a class IO, and takes methods outside any class, with the usual imports. */
  static Build asJava25(String name, String text, Build failed) throws Exception {
    Matcher imports = Pattern.compile("(?m)^[ \\t]*import\\s[^;]*;").matcher(text);
    int end = 0;
    while (imports.find()) end = imports.end();
    String wrapped = IMPORTS + "import java.io.*; " + text.substring(0, end) + "class Main { "
        + text.substring(end) + "\n}";
    for (String form : List.of(text, wrapped)) {
      Build build = withNeighbours(name,
          "import crosscheck.IO; " + form.replaceAll("import\\s+module\\s[^;]*;", ""), "IO.java");
      if (build.compiled) {
        remark("it compiles only by the rules of Java 25, so it was built that way");
        return build;
      }
    }
    return failed;
  }

  Build(String name, String text, List<File> folders, String... helpers) throws Exception {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<JavaFileObject> sources = new ArrayList<>(List.of(source(name, text)));
    for (String helper : helpers) sources.add(source(helper, supportText(helper)));
    classPath.addAll(folders);
    StandardJavaFileManager disk =
        compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    disk.setLocation(StandardLocation.SOURCE_PATH, folders);
    disk.setLocation(StandardLocation.CLASS_PATH, classPath);
    JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(disk) {
      public JavaFileObject getJavaFileForOutput(
          Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
        if (sibling == sources.get(0))
          own.add(className);
        if (!sources.contains(sibling))
          read.add(sibling.getName());
        return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
          public OutputStream openOutputStream() {
            return classes.computeIfAbsent(className, key -> new ByteArrayOutputStream());
          }
        };
      }

      // A class that is only compiled can lend its constants, so each one on the path counts as
      // read.
      public String inferBinaryName(Location location, JavaFileObject file) {
        if (location == StandardLocation.CLASS_PATH && new File(file.getName()).isFile())
          read.add(file.getName());
        return super.inferBinaryName(location, file);
      }
    };
    List<String> options =
        List.of("-nowarn", "-proc:none", "-Xprefer:source", "-XDstringConcat=inline");
    compiled = compiler.getTask(errors, files, null, options, null, sources).call();
  }

  static JavaFileObject source(String name, String text) throws Exception {
    return new SimpleJavaFileObject(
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
  }

  static boolean isClassic(Method main) {
    return Modifier.isStatic(main.getModifiers()) && Modifier.isPublic(main.getModifiers())
        && main.getParameterCount() == 1;
  }

  /** Of the classes with a main method: Main, then the file's namesake, then a public one. */
  String entryPoint(String file) throws Exception {
    List<URL> urls = new ArrayList<>();
    for (File entry : classPath) urls.add(entry.toURI().toURL());
    ClassLoader loader =
        new URLClassLoader(urls.toArray(new URL[0]), ClassLoader.getPlatformClassLoader()) {
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!classes.containsKey(name))
              return super.findClass(name);
            return defineClass(name, classes.get(name).toByteArray(), 0, classes.get(name).size());
          }
        };
    List<Method> found = new ArrayList<>();
    for (String name : own) {
      for (Method method : loader.loadClass(name).getDeclaredMethods()) {
        boolean startable = method.getParameterCount() == 0
            || List.of(method.getParameterTypes()).equals(List.of(String[].class));
        if (method.getName().equals("main") && startable && (ANY_VERSION || isClassic(method)))
          found.add(method);
      }
    }
    if (found.isEmpty())
      fail(file + ": no class has a static main method");
    found.sort(
        Comparator.comparing((Method main) -> !isClassic(main))
            .thenComparing(main -> !main.getDeclaringClass().getSimpleName().equals("Main"))
            .thenComparing(main -> !file.equals(main.getDeclaringClass().getSimpleName() + ".java"))
            .thenComparing(main -> !Modifier.isPublic(main.getDeclaringClass().getModifiers())));
    String name = found.get(0).getDeclaringClass().getName();
    if (isClassic(found.get(0)))
      return name;
    remark("its main method is of a form that needs Java 25, so it was started that way");
    classes.putAll(
        new Build("Launch.java", supportText("Launch.java").replace("MAIN_CLASS", name), List.of())
            .classes);
    return "crosscheck.Launch";
  }

  void writeJar(String name, String main) throws IOException {
    Manifest manifest = new Manifest();
    Attributes attributes = manifest.getMainAttributes();
    attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
    attributes.put(Attributes.Name.MAIN_CLASS, main);
    List<String> uris = new ArrayList<>();
    for (File entry : classPath) uris.add(entry.toURI().toASCIIString());
    if (!uris.isEmpty())
      attributes.put(Attributes.Name.CLASS_PATH, String.join(" ", uris));
    try (JarOutputStream jar =
             new JarOutputStream(Files.newOutputStream(support.resolve(name)), manifest)) {
      for (var entry : classes.entrySet()) {
        jar.putNextEntry(new JarEntry(entry.getKey().replace('.', '/') + ".class"));
        entry.getValue().writeTo(jar);
      }
    }
  }
}
