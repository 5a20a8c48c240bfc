import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Rewrites program.jar so that it calls the hooks in Trace, and lists the lines that can run. With
 * no file for that list, it calls those in Exact instead.
 */
public class Instrument extends ClassVisitor implements Opcodes {
  static final int VERSION_AT = 7;
  static final StringBuilder lines = new StringBuilder();
  static String ownSource;
  static int places;
  static boolean traces;
  String source;

  public static void main(String[] arguments) throws Exception {
    Path support = Path.of(arguments[0]);
    ownSource = arguments[1];
    traces = arguments.length > 2;
    String hooks = traces ? "Trace" : "Exact";
    for (String name : new String[] {"program.jar", "warm.jar"}) {
      try (FileSystem jar = FileSystems.newFileSystem(support.resolve(name), (ClassLoader) null)) {
        for (Path file : Files.walk(jar.getPath("/")).sorted().collect(Collectors.toList())) {
          if (file.toString().endsWith(".class") && !file.startsWith("/crosscheck"))
            Files.write(file, rewritten(Files.readAllBytes(file)));
        }
        Files.createDirectories(jar.getPath("crosscheck"));
        String compiled = "crosscheck/" + hooks + ".class";
        Files.copy(support.resolve(compiled), jar.getPath(compiled));
      }
    }
    if (traces)
      Files.writeString(Path.of(arguments[2]), lines);
  }

  static byte[] rewritten(byte[] bytes) {
    // ASM refuses a class from a JDK that is newer than itself, though the format is the same.
    byte version = bytes[VERSION_AT];
    bytes[VERSION_AT] = (byte) Math.min(version, V11);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(bytes).accept(new Instrument(writer), 0);
    byte[] rewritten = writer.toByteArray();
    rewritten[VERSION_AT] = version;
    return rewritten;
  }

  Instrument(ClassWriter writer) {
    super(ASM8, writer);
  }

  public void visitSource(String source, String debug) {
    this.source = source;
    super.visitSource(source, debug);
  }

  public MethodVisitor visitMethod(
      int access, String name, String type, String signature, String[] thrown) {
    MethodVisitor next = super.visitMethod(access, name, type, signature, thrown);
    return traces ? new Hooks(next, ownSource.equals(source), name.equals("<init>"))
                  : new Checks(next, source);
  }

  static class Checks extends MethodVisitor {
    // For each instruction: its method in Exact, its operands and its result.
    static final Map<Integer, String> METHODS = Map.ofEntries(Map.entry(IADD, "add II I"),
        Map.entry(ISUB, "subtract II I"), Map.entry(IMUL, "multiply II I"),
        Map.entry(LADD, "add JJ J"), Map.entry(LSUB, "subtract JJ J"),
        Map.entry(LMUL, "multiply JJ J"), Map.entry(L2I, "toInt J I"), Map.entry(D2I, "toInt D I"),
        Map.entry(D2L, "toLong D J"), Map.entry(I2S, "toShort I I"), Map.entry(I2C, "toChar I I"),
        Map.entry(I2B, "toByte I I"));
    static final Map<String, Integer> operations = new HashMap<>(); // So far, on each line.

    final String source;
    int line;

    Checks(MethodVisitor next, String source) {
      super(ASM8, next);
      this.source = source;
    }

    public void visitLineNumber(int number, Label start) {
      super.visitLineNumber(number, start);
      line = number;
    }

    public void visitInsn(int opcode) {
      if (!METHODS.containsKey(opcode)) {
        super.visitInsn(opcode);
        return;
      }
      String[] method = METHODS.get(opcode).split(" ");
      String place = source + ":" + line;
      super.visitLdcInsn(place + ", operation " + operations.merge(place, 1, Integer::sum));
      super.visitMethodInsn(INVOKESTATIC, "crosscheck/Exact", method[0],
          "(" + method[1] + "Ljava/lang/String;)" + method[2], false);
    }
  }

  static class Hooks extends MethodVisitor {
    final boolean own;
    boolean skipLine; // A constructor starts on a line that the compiler may have made up.
    int line; // Its hook waits for the next instruction, as a frame may come first.

    Hooks(MethodVisitor next, boolean own, boolean constructor) {
      super(ASM8, next);
      this.own = own;
      skipLine = constructor;
    }

    void hook(String name, String type) {
      super.visitLdcInsn(++places);
      super.visitMethodInsn(INVOKESTATIC, "crosscheck/Trace", name, type, false);
    }

    void step() {
      if (line == 0)
        return;
      hook("step", "(I)V");
      lines.append(places + " " + line + "\n");
      line = 0;
    }

    public void visitLineNumber(int number, Label start) {
      super.visitLineNumber(number, start);
      line = own && !skipLine ? number : 0;
      skipLine = false;
    }

    public void visitVarInsn(int opcode, int variable) {
      step();
      super.visitVarInsn(opcode, variable);
    }

    public void visitIincInsn(int variable, int increment) {
      step();
      super.visitIincInsn(variable, increment);
    }

    public void visitFieldInsn(int opcode, String owner, String name, String type) {
      step();
      super.visitFieldInsn(opcode, owner, name, type);
    }

    public void visitInsn(int opcode) {
      step();
      compared = opcode >= LCMP && opcode <= DCMPG;
      if (opcode == LCMP) {
        hook("longs", "(JJI)I");
      } else if (opcode == DCMPL || opcode == DCMPG) {
        super.visitInsn(opcode == DCMPL ? ICONST_M1 : ICONST_1);
        hook("doubles", "(DDII)I");
      } else if (opcode == IREM) {
        hook("intRemainder", "(III)I");
      } else if (opcode == LREM) {
        hook("longRemainder", "(JJI)J");
      } else {
        super.visitInsn(opcode);
      }
    }

    boolean compared; // The next jump tests the result of a comparison that has been traced.

    public void visitJumpInsn(int opcode, Label target) {
      step();
      if (opcode >= IF_ICMPEQ && opcode <= IF_ICMPLE) {
        super.visitInsn(DUP2);
        hook("ints", "(III)V");
      } else if (opcode == IF_ACMPEQ || opcode == IF_ACMPNE) {
        super.visitInsn(DUP2);
        hook("objects", "(Ljava/lang/Object;Ljava/lang/Object;I)V");
      } else if (opcode >= IFEQ && opcode <= IFLE && !compared) {
        super.visitInsn(DUP);
        super.visitInsn(ICONST_0);
        hook("ints", "(III)V");
      }
      compared = false;
      super.visitJumpInsn(opcode, target);
    }

    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean face) {
      step();
      if (opcode == INVOKEVIRTUAL && owner.equals("java/lang/String")
          && (name.equals("equals") || name.equals("compareTo"))) {
        super.visitInsn(DUP2);
        hook("objects", "(Ljava/lang/Object;Ljava/lang/Object;I)V");
      }
      super.visitMethodInsn(opcode, owner, name, type, face);
    }
  }
}
