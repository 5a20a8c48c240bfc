package crosscheck;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Lists and trees of nodes, told by their fields, since a solution may define its own. */
class Nodes {
  static final int MOST = 10_000_000;

  /** The field `val`, and then the links. Empty for a class that is no node. */
  static List<Field> fieldsOf(Class<?> type) {
    List<Field> found = new ArrayList<>();
    if (!type.getSimpleName().equals("ListNode") && !type.getSimpleName().equals("TreeNode"))
      return found;
    for (String name : List.of("val", "next", "left", "right")) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          field.setAccessible(true);
          found.add(field);
        }
      }
    }
    return found;
  }

  /** Both kinds are filled in level order, a list having one place below each node. */
  static Object link(List<?> values, Class<?> type) throws ReflectiveOperationException {
    List<Field> fields = fieldsOf(type);
    int links = fields.size() - 1;
    var constructor = type.getDeclaredConstructor(int.class);
    constructor.setAccessible(true);
    List<Object> nodes = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i) == null)
        continue;
      nodes.add(constructor.newInstance(Integer.parseInt(values.get(i).toString())));
      if (i > 0)
        fields.get(1 + (i - 1) % links)
            .set(nodes.get((i - 1) / links), nodes.get(nodes.size() - 1));
    }
    return nodes.isEmpty() ? null : nodes.get(0);
  }

  static List<Object> unlink(Object root) throws ReflectiveOperationException {
    List<Field> fields = fieldsOf(root.getClass());
    List<Object> nodes = new ArrayList<>(List.of(root));
    List<Object> values = new ArrayList<>();
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int i = 0; i < nodes.size(); i++) {
      Object node = nodes.get(i);
      // Subtrees may be shared, so only a tree that never ends has a cycle.
      if (node != null && (fields.size() > 2 ? i > MOST : !seen.add(node))) {
        values.add("a cycle");
        break;
      }
      values.add(node == null ? null : fields.get(0).get(node));
      for (int link = 1; node != null && link < fields.size(); link++)
        nodes.add(fields.get(link).get(node));
    }
    while (values.get(values.size() - 1) == null) values.remove(values.size() - 1);
    return values;
  }
}
