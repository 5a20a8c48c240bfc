package crosscheck;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts a main method that is not `public static void main(String[])`, as Java 25 does. */
public class Launch {
  public static void main(String[] arguments) throws Throwable {
    Class<?> type = Class.forName("MAIN_CLASS");
    Method main;
    try {
      main = type.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException absent) {
      main = type.getDeclaredMethod("main");
    }
    main.setAccessible(true);
    try {
      Object self = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        var constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        self = constructor.newInstance();
      }
      main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }
}
