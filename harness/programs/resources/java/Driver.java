package crosscheck;

import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Calls a method of class Solution with the JSON arguments on standard input. See run/method.hpp.
 */
public class Driver {
  static String text;
  static int at;

  public static void main(String[] names) throws Throwable {
    text = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    List<Object> given = new ArrayList<>();
    for (; at < text.length(); at++) given.add(parse());
    PrintStream out = System.out;
    System.setOut(System.err); // Whatever the solution prints is not its answer.

    String[] call = System.getenv().getOrDefault("CROSSCHECK_CALL", "").split(" ");
    try {
      out.print("\u001e");
      out.flush();
      out.print(
          (call[0].equals("class")
                  ? callAll(Class.forName(names[0]), given, Integer.parseInt(call[1]))
                  : callOne(names[0], given, !call[0].isEmpty()))
          + "\n");
      out.flush();
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    } catch (Exception ours) {
      System.err.println("crosscheck's driver failed: " + ours);
      System.exit(1);
    }
  }

  static String callOne(String name, List<?> given, boolean inPlace) throws Exception {
    Class<?> solution = Class.forName("Solution");
    Method method = choose(solution.getDeclaredMethods(), "Solution", name, given);
    Object[] arguments = convertAll(given, method);
    Object value = method.invoke(make(solution, List.of()), arguments);
    inPlace |= value == null || Arrays.stream(arguments).anyMatch(argument -> argument == value);
    return (method.getReturnType() == void.class ? "" : literal(value)) + "\n"
        + (inPlace ? literal(arguments) : "");
  }

  static String callAll(Class<?> type, List<?> lines, int firstCall) throws Exception {
    Object made = make(type, lines.subList(0, firstCall));
    Map<Object, Method> methods = new HashMap<>();
    StringJoiner results = new StringJoiner(",", "[", "]\n").add("null");
    for (Object line : lines.subList(firstCall, lines.size())) {
      List<?> given = ((List<?>) line).subList(1, ((List<?>) line).size());
      String name = (String) ((List<?>) line).get(0);
      if (!methods.containsKey(name))
        methods.put(name, choose(type.getDeclaredMethods(), type.getName(), name, given));
      results.add(literal(methods.get(name).invoke(made, convertAll(given, methods.get(name)))));
    }
    return results.toString();
  }

  static Object make(Class<?> type, List<?> given) throws Exception {
    var constructor = choose(type.getDeclaredConstructors(), type.getName(), type.getName(), given);
    return constructor.newInstance(convertAll(given, constructor));
  }

  /** Of those with the name, the one that the arguments fit best. */
  static <T extends Executable> T choose(T[] all, String owner, String name, List<?> given)
      throws NoSuchMethodException {
    T best = null;
    for (T one : all) {
      if (one.getName().equals(name) && one.getParameterCount() == given.size()
          && !one.isSynthetic()
          && (best == null || rank(given, one).compareTo(rank(given, best)) < 0))
        best = one;
    }
    if (best == null)
      throw new NoSuchMethodException(owner + "." + name + " with " + given.size() + " parameters");
    best.setAccessible(true);
    return best;
  }

  static String rank(List<?> given, Executable one) {
    return (100 + misfits(given, one)) + (Modifier.isPublic(one.getModifiers()) ? "a" : "b") + one;
  }

  static Object[] convertAll(List<?> given, Executable method) throws Exception {
    Object[] arguments = new Object[given.size()];
    for (int i = 0; i < arguments.length; i++)
      arguments[i] = convert(given.get(i), method.getGenericParameterTypes()[i]);
    return arguments;
  }

  /** How many of the arguments are not of their parameter's own kind and depth. */
  static int misfits(List<?> given, Executable method) {
    int count = 0;
    for (int i = 0; i < given.size(); i++)
      count += fits(given.get(i), method.getGenericParameterTypes()[i]) ? 0 : 1;
    return count;
  }

  static boolean fits(Object value, Type type) {
    Type item = type instanceof ParameterizedType
        ? ((ParameterizedType) type).getActualTypeArguments()[0]
        : type instanceof Class ? ((Class<?>) type).getComponentType()
                                : null;
    if (value instanceof List && isNode(type))
      return true;
    if (value instanceof List)
      return item != null && (((List<?>) value).isEmpty() || fits(((List<?>) value).get(0), item));
    boolean text = type == String.class || type == char.class || type == Character.class;
    boolean number =
        List.of(int.class, long.class, double.class, Integer.class, Long.class, Double.class)
            .contains(type);
    return value instanceof BigDecimal ? number : text;
  }

  static boolean isNode(Type type) {
    return type instanceof Class && !Nodes.fieldsOf((Class<?>) type).isEmpty();
  }

  /** A list, a string, a number or null. A boolean is 0 or 1, and nodes are their list. */
  static Object parse() {
    StringBuilder word = new StringBuilder();
    if (text.charAt(at) == '{') {
      at = text.indexOf('[', at);
      Object values = parse();
      at++;
      return values;
    }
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
      return word.toString();
    }
    while (",]\n".indexOf(text.charAt(at)) < 0) word.append(text.charAt(at++));
    char first = word.charAt(0);
    return first == 'n' ? null
                        : new BigDecimal(first == 't' ? "1"
                                : first == 'f'        ? "0"
                                                      : word.toString());
  }

  static Object convert(Object value, Type type) throws Exception {
    if (isNode(type))
      return Nodes.link((List<?>) value, (Class<?>) type);
    if (value instanceof BigDecimal)
      value = ((BigDecimal) value).toPlainString();
    if (type == String.class)
      return value instanceof List
          ? ((List<?>) value).stream().map(Object::toString).collect(Collectors.joining())
          : value;
    if (type == int.class || type == Integer.class)
      return Integer.parseInt((String) value);
    if (type == long.class || type == Long.class)
      return Long.parseLong((String) value);
    if (type == BigInteger.class)
      return new BigInteger((String) value);
    if (type == float.class || type == Float.class)
      return Float.parseFloat((String) value);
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

  static String literal(Object value) throws Exception {
    if (value != null && !(value instanceof Number) && isNode(value.getClass()))
      value = Nodes.unlink(value);
    if (value instanceof CharSequence || value instanceof Character)
      return '"' + value.toString().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n")
          + '"';
    StringJoiner items = new StringJoiner(",", "[", "]");
    if (value instanceof Map) {
      Map<?, ?> map = (Map<?, ?>) value;
      boolean hasOrder = map.keySet().stream().allMatch(key -> key instanceof Comparable);
      value = (hasOrder ? new TreeMap<Object, Object>(map) : map).entrySet();
    }
    if (value != null && value.getClass() == HashSet.class
        && ((HashSet<?>) value).stream().allMatch(item -> item instanceof Comparable))
      value = new TreeSet<Object>((HashSet<?>) value);
    if (value instanceof Map.Entry)
      value = new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()};
    if (value instanceof Iterable) {
      for (Object item : (Iterable<?>) value) items.add(literal(item));
    } else if (value != null && value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) items.add(literal(Array.get(value, i)));
    } else {
      return String.valueOf(value);
    }
    return items.toString();
  }
}
