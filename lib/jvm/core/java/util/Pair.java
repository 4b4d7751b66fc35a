package java.util;

/** A key and its value: the entries of all the maps. */
class Pair<K, V> implements Map.Entry<K, V> {
    final K key;
    V value;

    Pair(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() {
        return key;
    }

    public V getValue() {
        return value;
    }

    public V setValue(V replacement) {
        V old = value;
        value = replacement;
        return old;
    }

    public boolean equals(Object other) {
        return other instanceof Map.Entry<?, ?> entry && Objects.equals(key, entry.getKey()) &&
            Objects.equals(value, entry.getValue());
    }

    public int hashCode() {
        return Objects.hashCode(key) ^ Objects.hashCode(value);
    }

    public String toString() {
        return key + "=" + value;
    }
}
