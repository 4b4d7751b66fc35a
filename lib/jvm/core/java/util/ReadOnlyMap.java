package java.util;

/** A map that refuses every change. */
final class ReadOnlyMap<K, V> extends AbstractMap<K, V> {
    private final Map<? extends K, ? extends V> all;
    private final boolean refusesNull;

    ReadOnlyMap(Map<? extends K, ? extends V> all, boolean refusesNull) {
        this.all = Objects.requireNonNull(all);
        this.refusesNull = refusesNull;
    }

    /** From keys and values in turn. */
    @SuppressWarnings("unchecked")
    static <K, V> Map<K, V> holding(Object... flat) {
        Map<K, V> all = new LinkedHashMap<>();
        for (int i = 0; i < flat.length; i += 2)
            if (all.put((K)Objects.requireNonNull(flat[i]), (V)Objects.requireNonNull(flat[i + 1])) != null)
                throw new IllegalArgumentException("duplicate key: " + flat[i]);
        return new ReadOnlyMap<>(all, true);
    }

    public int size() {
        return all.size();
    }

    public V get(Object key) {
        return all.get(refusesNull ? Objects.requireNonNull(key) : key);
    }

    public boolean containsKey(Object key) {
        return keySet().contains(key);
    }

    public Set<K> keySet() {
        return new ReadOnlySet<>(all.keySet(), refusesNull);
    }

    public Collection<V> values() {
        return new ReadOnlyCollection<>(all.values(), refusesNull);
    }

    public Set<Entry<K, V>> entrySet() {
        return new ReadOnlySet<>(
            entriesFrom(
                () -> new MappedIterator<>(all.entrySet().iterator(), SimpleImmutableEntry::new, false)),
            false);
    }

    public V remove(Object key) {
        throw new UnsupportedOperationException();
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        throw new UnsupportedOperationException();
    }

    public V putIfAbsent(K key, V value) {
        throw new UnsupportedOperationException();
    }
}
