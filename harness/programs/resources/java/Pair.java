package javafx.util;

import java.util.Objects;

/** Method-style judges offer this class of JavaFX, which the JDK does not have. */
public class Pair<K, V> {
  private final K key;
  private final V value;

  public Pair(K key, V value) {
    this.key = key;
    this.value = value;
  }

  public K getKey() {
    return key;
  }

  public V getValue() {
    return value;
  }

  public boolean equals(Object other) {
    return other instanceof Pair && Objects.equals(key, ((Pair<?, ?>) other).key)
        && Objects.equals(value, ((Pair<?, ?>) other).value);
  }

  public int hashCode() {
    return Objects.hash(key, value);
  }

  public String toString() {
    return key + "=" + value;
  }
}
