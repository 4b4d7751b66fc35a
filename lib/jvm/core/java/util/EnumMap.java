package java.util;

import java.io.Serializable;

/** A map from an enum's constants, in their order. */
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
    private final TreeMap<K, V> map = new TreeMap<>((a, b) -> a.ordinal() - b.ordinal());

    public EnumMap(Class<K> type) {
        Objects.requireNonNull(type);
    }

    public EnumMap(EnumMap<K, ? extends V> other) {
        putAll(other);
    }

    public EnumMap(Map<K, ? extends V> other) {
        putAll(other);
    }

    public int size() {
        return map.size();
    }

    public boolean containsKey(Object key) {
        return key instanceof Enum && map.floorKey(asKey(key)) == key;
    }

    @SuppressWarnings("unchecked")
    private K asKey(Object key) {
        return (K)key;
    }

    public V get(Object key) {
        return containsKey(key) ? map.get(key) : null;
    }

    public V put(K key, V value) {
        return map.put(key, value);
    }

    public V remove(Object key) {
        return containsKey(key) ? map.remove(key) : null;
    }

    /** Its iterator tolerates changes, as Java's does. */
    public Set<Entry<K, V>> entrySet() {
        return entriesFrom(() -> new NodeWalk<Entry<K, V>, Entry<K, V>>() {
            { start(firstOf(map)); }

            int changes() {
                return 0;
            }

            Entry<K, V> after(Entry<K, V> entry) {
                return firstOf(map.tailMap(entry.getKey(), false));
            }

            void drop(Entry<K, V> entry) {
                map.remove(entry.getKey());
            }
        });
    }

    private Entry<K, V> firstOf(Map<K, V> part) {
        return part.isEmpty() ? null : part.entrySet().iterator().next();
    }

    public EnumMap<K, V> clone() {
        return new EnumMap<>(this);
    }
}
