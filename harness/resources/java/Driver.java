package crosscheck;

import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Calls a method of class Solution with the JSON arguments on standard input. */
public class Driver {
  static String text;
  static int at;

  public static void main(String[] names) throws Throwable {
    text = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    List<Object> given = new ArrayList<>();
    for (; at < text.length(); at++) given.add(parse());
    PrintStream out = System.out;
    System.setOut(System.err); // Whatever the solution prints is not its answer.

    Class<?> solution = Class.forName("Solution");
    for (Method method : solution.getDeclaredMethods()) {
      if (!method.getName().equals(names[0]) || method.getParameterCount() != given.size())
        continue;
      Object[] arguments = new Object[given.size()];
      for (int i = 0; i < arguments.length; i++)
        arguments[i] = convert(given.get(i), method.getGenericParameterTypes()[i]);
      var constructor = solution.getDeclaredConstructor();
      constructor.setAccessible(true);
      method.setAccessible(true);
      try {
        out.println(show(method.invoke(constructor.newInstance(), arguments)));
      } catch (InvocationTargetException thrown) {
        throw thrown.getCause();
      }
      return;
    }
    throw new NoSuchMethodException(
        "Solution." + names[0] + " with " + given.size() + " parameters");
  }

  /** A list, or the text of a string or a number. */
  static Object parse() {
    StringBuilder word = new StringBuilder();
    if (text.charAt(at) == '[') {
      List<Object> items = new ArrayList<>();
      for (at++; text.charAt(at) != ']'; at += text.charAt(at) == ',' ? 1 : 0) items.add(parse());
      at++;
      return items;
    }
    if (text.charAt(at) == '"') {
      for (at++; text.charAt(at) != '"'; at++)
        word.append(text.charAt(text.charAt(at) == '\\' ? ++at : at));
      at++;
    } else {
      while (",]\n".indexOf(text.charAt(at)) < 0) word.append(text.charAt(at++));
    }
    return word.toString();
  }

  static Object convert(Object value, Type type) {
    if (type == String.class)
      return value instanceof List ? show(value).replace(" ", "") : value;
    if (type == int.class || type == Integer.class)
      return Integer.parseInt((String) value);
    if (type == long.class || type == Long.class)
      return Long.parseLong((String) value);
    if (type == double.class || type == Double.class)
      return Double.parseDouble((String) value);
    if (type == char.class || type == Character.class)
      return ((String) value).charAt(0);
    if (type == boolean.class || type == Boolean.class)
      return !value.equals("0");
    List<?> items = value instanceof List ? (List<?>) value
        : value.equals("")                ? List.of()
                                          : List.of(((String) value).split(""));
    if (type instanceof ParameterizedType) {
      List<Object> list = new ArrayList<>();
      for (Object item : items)
        list.add(convert(item, ((ParameterizedType) type).getActualTypeArguments()[0]));
      return list;
    }
    Class<?> element = ((Class<?>) type).getComponentType();
    Object array = Array.newInstance(element, items.size());
    for (int i = 0; i < items.size(); i++) Array.set(array, i, convert(items.get(i), element));
    return array;
  }

  static boolean isList(Object value) {
    return value instanceof Iterable || (value != null && value.getClass().isArray());
  }

  static String show(Object value) {
    if (!isList(value))
      return value == null ? "" : value.toString();
    List<Object> items = new ArrayList<>();
    if (value instanceof Iterable) {
      for (Object item : (Iterable<?>) value) items.add(item);
    } else {
      for (int i = 0; i < Array.getLength(value); i++) items.add(Array.get(value, i));
    }
    List<String> shown = new ArrayList<>();
    for (Object item : items) shown.add(show(item));
    return String.join(!items.isEmpty() && isList(items.get(0)) ? "\n" : " ", shown);
  }
}
