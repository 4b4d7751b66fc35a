package java.util;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Values found by their keys. */
public interface Map<K, V> {
    interface Entry<K, V> {
        K getKey();

        V getValue();

        V setValue(V value);

        static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey() {
            return Comparator.comparing(Entry::getKey);
        }

        static <K, V> Comparator<Entry<K, V>> comparingByKey(Comparator<? super K> order) {
            return Comparator.comparing(Entry::getKey, order);
        }

        static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue() {
            return Comparator.comparing(Entry::getValue);
        }

        static <K, V> Comparator<Entry<K, V>> comparingByValue(Comparator<? super V> order) {
            return Comparator.comparing(Entry::getValue, order);
        }

        static <K, V> Entry<K, V> copyOf(Entry<? extends K, ? extends V> entry) {
            return entry(entry.getKey(), entry.getValue());
        }
    }

    int size();

    boolean isEmpty();

    boolean containsKey(Object key);

    boolean containsValue(Object value);

    V get(Object key);

    V put(K key, V value);

    V remove(Object key);

    void putAll(Map<? extends K, ? extends V> other);

    void clear();

    Set<K> keySet();

    Collection<V> values();

    Set<Entry<K, V>> entrySet();

    default V getOrDefault(Object key, V otherwise) {
        V value = get(key);
        return value == null && !containsKey(key) ? otherwise : value;
    }

    default void forEach(BiConsumer<? super K, ? super V> action) {
        for (Entry<K, V> entry : entrySet())
            action.accept(entry.getKey(), entry.getValue());
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        for (Entry<K, V> entry : entrySet())
            entry.setValue(change.apply(entry.getKey(), entry.getValue()));
    }

    default V putIfAbsent(K key, V value) {
        V old = get(key);
        return old != null ? old : put(key, value);
    }

    private boolean maps(Object key, Object value) {
        return containsKey(key) && Objects.equals(get(key), value);
    }

    default boolean remove(Object key, Object value) {
        boolean found = maps(key, value);
        if (found)
            remove(key);
        return found;
    }

    default boolean replace(K key, V old, V value) {
        boolean found = maps(key, old);
        if (found)
            put(key, value);
        return found;
    }

    default V replace(K key, V value) {
        return containsKey(key) ? put(key, value) : null;
    }

    private V settle(K key, V value) {
        if (value == null)
            remove(key);
        else
            put(key, value);
        return value;
    }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        V value = get(key);
        if (value == null && (value = make.apply(key)) != null)
            put(key, value);
        return value;
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        V old = get(key);
        return old == null ? null : settle(key, change.apply(key, old));
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return settle(key, change.apply(key, get(key)));
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Objects.requireNonNull(value);
        V old = get(key);
        return settle(key, old == null ? value : combine.apply(old, value));
    }

    static <K, V> Entry<K, V> entry(K key, V value) {
        return new AbstractMap.SimpleImmutableEntry<>(Objects.requireNonNull(key),
                                                      Objects.requireNonNull(value));
    }

    @SafeVarargs
    static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries) {
        ArrayList<Object> flat = new ArrayList<>();
        for (Entry<?, ?> entry : entries)
            Collections.addAll(flat, entry.getKey(), entry.getValue());
        return ReadOnlyMap.holding(flat.toArray());
    }

    static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> other) {
        ArrayList<Object> flat = new ArrayList<>();
        other.forEach((key, value) -> Collections.addAll(flat, key, value));
        return ReadOnlyMap.holding(flat.toArray());
    }

    static <K, V> Map<K, V> of() {
        return ReadOnlyMap.holding();
    }

    static <K, V> Map<K, V> of(K k0, V v0) {
        return ReadOnlyMap.holding(k0, v0);
    }

    static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1) {
        return ReadOnlyMap.holding(k0, v0, k1, v1);
    }

    static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2) {
        return ReadOnlyMap.holding(k0, v0, k1, v1, k2, v2);
    }

    static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3) {
        return ReadOnlyMap.holding(k0, v0, k1, v1, k2, v2, k3, v3);
    }

    static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return ReadOnlyMap.holding(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4);
    }

    static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return ReadOnlyMap.holding(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
    }

    static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
                               V v6) {
        return ReadOnlyMap.holding(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
    }

    static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
                               V v6, K k7, V v7) {
        return ReadOnlyMap.holding(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
    }

    static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
                               V v6, K k7, V v7, K k8, V v8) {
        return ReadOnlyMap.holding(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
    }

    static <K, V> Map<K, V> of(K k0, V v0, K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
                               V v6, K k7, V v7, K k8, V v8, K k9, V v9) {
        return ReadOnlyMap.holding(k0, v0, k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9,
                                   v9);
    }
}
